import { byKind, type CatalogEntry, type CatalogItem, type ItemKind } from '@toolbus/contracts';
import { type Route, type Source, toSource } from './routes.ts';
import { uriReadings } from './uri-readings.ts';
import { UriTable } from './uri-table.ts';

interface Listed {
  readonly source: Source;
  readonly kind: ItemKind;
  readonly item: CatalogItem;
}

/** The whole catalog as tables, before any question of who may use what. */
export class RouteTable {
  readonly sources = new Map<string, Source>();
  readonly uris: UriTable;
  /** By published name or URI, in the order in which they are listed: by source, then as the source lists them. */
  readonly routes = byKind(() => new Map<string, Route>());

  constructor(entries: readonly CatalogEntry[]) {
    const named: Listed[] = [];
    const addressed: Listed[] = [];
    for (const entry of entries.toSorted((a, b) => (a.source < b.source ? -1 : 1))) {
      const source = toSource(entry);
      this.sources.set(source.name, source);
      const listed = (kind: ItemKind): Listed[] => entry[kind].map((item) => ({ source, kind, item }));
      named.push(...listed('tools'), ...listed('prompts'));
      addressed.push(...listed('resources'), ...listed('resourceTemplates'));
    }

    for (const { source, kind, item } of named) {
      const { key, definition, published, hidden, withheld } = item;
      if (published !== undefined) this.#add({ source, kind, key, definition, published, hidden, withheld });
    }

    this.uris = new UriTable(this.sources.values());
    const routes = new Map<Listed, Route>();
    for (const listed of addressed.toSorted((a, b) => (a.item.since ?? 0) - (b.item.since ?? 0))) {
      const { source, kind, item } = listed;
      const route = { source, kind, key: item.key, definition: item.definition };
      routes.set(listed, kind === 'resources' ? this.uris.addResource(route) : this.uris.addTemplate(route));
    }
    for (const listed of addressed) this.#add(routes.get(listed));
  }

  /** The route, once for each way in which its source could read it. */
  readingsOf(route: Route): Route[] {
    if (route.kind !== 'resources') return [route];
    const own = (uri: string): Route => this.uris.findOwn(route.source, uri);
    // A listed URI is the source's own spelling, not the caller's.
    if (route.definition !== undefined) return [own(route.key)];
    const { whole, bare } = uriReadings(route.key);
    return [route, ...whole.map(own), ...(bare === route.key ? [] : [{ ...own(bare), isBare: true }])];
  }

  #add(route: Route | undefined): void {
    if (route) this.routes[route.kind].set(route.published, route);
  }
}
