import {
  byKind,
  type ItemKind,
  itemKinds,
  ITEM_KINDS,
  type JsonText,
  type Payload,
  payloadOf,
} from '@toolbus/contracts';
import { JsonObject, legacyTool } from '@toolbus/protocol';
import { digest } from '@toolbus/secrets';
import type { Access, Denial } from './access.ts';
import { isInvitation, prefixOf } from './invitations.ts';
import { fixedDefinition } from './discovery/fixed-tools.ts';
import type { Offer } from './discovery/offer.ts';
import { rewriteMetaUris } from './rewrite-uris.ts';
import type { RouteTable } from './route-table.ts';
import type { Route, Source } from './routes.ts';

interface EncodedList {
  /** The body of a list result. */
  readonly payload: Payload;
  readonly digest: string;
}

function lazily<Value>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= compute());
}

/**
 * The catalog as one caller sees it at one endpoint. Handlers reach sources only through a view,
 * and a view gives out only what `access` passes, so a forbidden name is simply an unknown one.
 */
export class View {
  /** Set at a source's own endpoint, where it keeps its own names and URIs. */
  readonly only: Source | undefined;
  readonly offer: Offer | undefined;
  readonly #table: RouteTable;
  readonly #access: Access;

  /** All that is listed at this endpoint, whether or not the caller may use it. */
  readonly #listed = byKind((kind) =>
    lazily(() => {
      const routes = [...this.#table.routes[kind].values()].filter(
        ({ source }) => (this.only ?? source) === source,
      );
      return new Map(routes.map((route) => [this.nameOf(route), route]));
    }),
  );
  readonly #routes = byKind((kind) =>
    lazily(() => new Map([...this.#listed[kind]()].filter(([, route]) => !this.#access(route)))),
  );
  readonly #invitations = byKind((kind) => lazily(() => this.routes(kind).filter(isInvitation)));
  readonly #lists = byKind((kind) => lazily(() => this.#encodeList(kind, (definition) => definition)));
  readonly #legacyTools = lazily(() => this.#encodeList('tools', legacyTool));

  /** The sources of which the caller may use something. */
  readonly sources = lazily(
    () => new Set(ITEM_KINDS.flatMap((kind) => this.routes(kind).map(({ source }) => source))),
  );

  constructor(table: RouteTable, access: Access, { only, offer }: { only?: Source; offer?: Offer }) {
    this.#table = table;
    this.#access = access;
    this.only = only;
    this.offer = offer;
  }

  nameOf(route: Route): string {
    return this.only ? route.key : route.published;
  }

  routes(kind: ItemKind): Route[] {
    return [...this.#routes[kind]().values()];
  }

  find(kind: ItemKind, name: string): Route | undefined {
    if (kind !== 'resources') return this.#routes[kind]().get(name) ?? this.#invitationFor(kind, name);
    const route = this.#locate(kind, name);
    return route && !this.#access(route) ? route : undefined;
  }

  /** For the audit log, when `find` has nothing. The caller must not learn it. */
  whyNot(kind: ItemKind, name: string): Denial {
    const route = this.#locate(kind, name);
    return (route && this.#access(route)) ?? { outcome: 'unknown' };
  }

  /** Whether a source lists this, for any caller. It gives no right to it. */
  lists(kind: ItemKind, name: string): boolean {
    return this.#listed[kind]().has(name);
  }

  publishUri(source: Source, uri: string): string {
    return this.only ? uri : this.#table.uris.publish(source, uri);
  }

  list(kind: ItemKind, forLegacy = false): EncodedList {
    return forLegacy && kind === 'tools' ? this.#legacyTools() : this.#lists[kind]();
  }

  definitionOf(route: Route): JsonText {
    const { definition = '{}', kind, source } = route;
    if (this.only) return definition;
    route.renamed ??= JsonObject.parse(definition).setValue(itemKinds[kind].key, route.published).toString();
    if (!route.renamed.includes('"_meta"')) return route.renamed;
    return JsonObject.parse(route.renamed)
      .edit('_meta', (meta) => rewriteMetaUris(meta, (uri) => this.publishUri(source, uri)))
      .toString();
  }

  /** A user who names a tool of a server that they have yet to connect to is told how. */
  #invitationFor(kind: ItemKind, name: string): Route | undefined {
    return this.#invitations[kind]().find(({ published }) => {
      const prefix = prefixOf(published);
      return this.only ?? (prefix && name.startsWith(prefix));
    });
  }

  #locate(kind: ItemKind, name: string): Route | undefined {
    if (kind !== 'resources') return this.#listed[kind]().get(name);
    const { uris } = this.#table;
    const route = this.only ? uris.findOwn(this.only, name) : uris.find(name);
    return route?.source.offers.includes('resources') ? route : undefined;
  }

  /** Encoded once, and not for each reply. */
  #encodeList(kind: ItemKind, adapt: (definition: JsonText) => JsonText): EncodedList {
    const offer = kind === 'tools' ? this.offer : undefined;
    const listed = this.routes(kind)
      .filter((route) => offer?.isListed(route) ?? true)
      .map((route) => adapt(this.definitionOf(route)));
    const bytes = Buffer.from(
      `{"${kind}":[${[...(offer?.fixed.map(fixedDefinition) ?? []), ...listed].join(',')}]}`,
    );
    return { payload: payloadOf(bytes), digest: digest(bytes) };
  }
}
