import { matchesParts } from '@toolbus/contracts';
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

/** Whether some URI could fit both. It errs towards yes, which costs only a longer URI. */
function overlap([a = '']: readonly string[], [b = '']: readonly string[]): boolean {
  return a.startsWith(b) || b.startsWith(a);
}

interface OwnUris {
  readonly source: Source;
  readonly resources: Map<string, Route>;
  readonly templates: Template[];
}

type Unpublished = Omit<Route, 'published'>;

/** Routes URIs. Each stays as it is with its first owner; any other is rewritten to name its source. */
export class UriTable {
  readonly #resources = new Map<string, Route>();
  readonly #templates: Template[] = [];
  /** By the source's name as it is written in a URI. */
  readonly #bySource = new Map<string, OwnUris>();

  constructor(sources: Iterable<Source>) {
    for (const source of sources) {
      this.#bySource.set(encodeURIComponent(source.name), { source, resources: new Map(), templates: [] });
    }
  }

  /** Call in the order in which they were first listed. */
  addResource(item: Unpublished): Route {
    const owner = this.#ownerOf(item.key);
    const isFree = !QUALIFIED.test(item.key) && (owner ?? item.source) === item.source;
    const route = { ...item, published: isFree ? item.key : qualify(item.source.name, item.key) };
    if (isFree) this.#resources.set(item.key, route);
    this.#own(item.source)?.resources.set(item.key, route);
    return route;
  }

  addTemplate(item: Unpublished): Route {
    const parts = item.key.split(/\{[^{}]*\}/);
    const isRival = ({ source }: Route): boolean => source !== item.source;
    let isFree = !QUALIFIED.test(item.key);
    isFree &&= !this.#templates.some((other) => isRival(other.route) && overlap(other.parts, parts));
    for (const other of this.#resources.values())
      isFree &&= !(isRival(other) && matchesParts(parts, other.key));
    const template = {
      parts,
      route: { ...item, published: isFree ? item.key : qualify(item.source.name, item.key) },
    };
    if (isFree) this.#templates.push(template);
    this.#own(item.source)?.templates.push(template);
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
    const templates = own?.templates
      .filter(({ parts }) => matchesParts(parts, uri))
      .map(({ route }) => route);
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
    return (this.#resources.get(uri) ?? this.#templates.find(({ parts }) => matchesParts(parts, uri))?.route)
      ?.source;
  }
}
