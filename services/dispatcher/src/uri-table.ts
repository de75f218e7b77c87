import { matchesParts } from '@toolbus/contracts';
import { PrefixTree } from './prefix-tree.ts';
import type { Route, Source } from './routes.ts';

// MCP Apps hosts take only `ui://` URIs for an interface, so those keep their scheme.
const QUALIFIED = /^(?:toolbus:\/\/|ui:\/\/toolbus\/)([^/]+)\/(.*)$/s;

/** The original stays as it is at the end, so that a qualified template still expands. */
const qualify = (source: string, uri: string): string =>
  `${uri.startsWith('ui://') ? 'ui://toolbus/' : 'toolbus://'}${encodeURIComponent(source)}/${uri}`;

interface Template {
  readonly route: Route;
  /** The text between its expressions. */
  readonly parts: readonly string[];
}

/** Trees hold templates under the text before their first expression. */
type Templates = PrefixTree<Template>;

function* fitting(templates: Templates | undefined, uri: string): Generator<Route, undefined> {
  for (const { parts, route } of templates?.leadingTo(uri) ?? []) if (matchesParts(parts, uri)) yield route;
}

interface OwnUris {
  readonly source: Source;
  readonly resources: Map<string, Route>;
  readonly templates: Templates;
  /** Those that stay as they are, and so are closed to other sources. */
  readonly kept: { readonly uris: PrefixTree<string>; readonly templates: Templates };
}

/** Whether some URI could fit both the template and what a source has kept. It errs towards yes, which costs only a longer URI. */
function overlaps({ kept }: OwnUris, parts: readonly string[]): boolean {
  const [start = ''] = parts;
  if (!kept.templates.leadingTo(start).next().done || !kept.templates.startingWith(start).next().done)
    return true;
  for (const uri of kept.uris.startingWith(start)) if (matchesParts(parts, uri)) return true;
  return false;
}

type Unpublished = Omit<Route, 'published'>;

/** Routes URIs. Each stays as it is with its first owner; any other is rewritten to name its source. */
export class UriTable {
  readonly #resources = new Map<string, Route>();
  readonly #templates: Templates = new PrefixTree();
  /** By the source's name as it is written in a URI. */
  readonly #bySource = new Map<string, OwnUris>();

  constructor(sources: Iterable<Source>) {
    for (const source of sources) {
      this.#bySource.set(encodeURIComponent(source.name), {
        source,
        resources: new Map(),
        templates: new PrefixTree(),
        kept: { uris: new PrefixTree(), templates: new PrefixTree() },
      });
    }
  }

  /** Call in the order in which they were first listed. */
  addResource(item: Unpublished): Route {
    const owner = this.#ownerOf(item.key);
    const isFree = !QUALIFIED.test(item.key) && (owner ?? item.source) === item.source;
    const route = { ...item, published: isFree ? item.key : qualify(item.source.name, item.key) };
    const own = this.#own(item.source);
    own?.resources.set(item.key, route);
    if (isFree) {
      this.#resources.set(item.key, route);
      own?.kept.uris.add(item.key, item.key);
    }
    return route;
  }

  addTemplate(item: Unpublished): Route {
    const parts = item.key.split(/\{[^{}]*\}/);
    const [start = ''] = parts;
    const own = this.#own(item.source);
    const isFree =
      !QUALIFIED.test(item.key) &&
      ![...this.#bySource.values()].some((other) => other !== own && overlaps(other, parts));
    const template = {
      parts,
      route: { ...item, published: isFree ? item.key : qualify(item.source.name, item.key) },
    };
    own?.templates.add(start, template);
    if (isFree) {
      this.#templates.add(start, template);
      own?.kept.templates.add(start, template);
    }
    return template.route;
  }

  /** Where a URI from a client leads. */
  find(uri: string): Route | undefined {
    const [, name, original] = QUALIFIED.exec(uri) ?? [];
    const source = name === undefined ? this.#ownerOf(uri) : this.#bySource.get(name)?.source;
    return source && this.findOwn(source, original ?? uri);
  }

  /** The route for one of a source's own URIs, listed or not. */
  findOwn(source: Source, uri: string): Route {
    const own = this.#own(source);
    const templates = [...fitting(own?.templates, uri)];
    const published = this.publish(source, uri);
    return {
      source,
      kind: 'resources',
      key: uri,
      published,
      definition: own?.resources.get(uri)?.definition,
      templates,
    };
  }

  /** The URI under which a client can read one of a source's own. */
  publish(source: Source, uri: string): string {
    return !QUALIFIED.test(uri) && this.#ownerOf(uri) === source ? uri : qualify(source.name, uri);
  }

  #own(source: Source): OwnUris | undefined {
    return this.#bySource.get(encodeURIComponent(source.name));
  }

  #ownerOf(uri: string): Source | undefined {
    return (this.#resources.get(uri) ?? fitting(this.#templates, uri).next().value)?.source;
  }
}
