import { byKind, type CatalogEntry, type CatalogItem, type ItemKind } from '@toolbus/contracts';
import { type Route, type Source, toSource } from './routes.ts';
import { uriReadings } from './uri-readings.ts';
import { UriTable } from './uri-table.ts';

interface Listed {
  readonly source: Source;
  readonly kind: ItemKind;
  readonly item: CatalogItem;
}

interface NamedRoutes {
  readonly source: Source;
  readonly routes: readonly Route[];
}

/** Kept from one table to the next, so that one source's change does not redo what was worked out for the others. */
const byEntry = new WeakMap<CatalogEntry, NamedRoutes>();

function namedRoutesOf(entry: CatalogEntry): NamedRoutes {
  const known = byEntry.get(entry);
  if (known) return known;
  const source = toSource(entry);
  const routes = (['tools', 'prompts'] as const).flatMap((kind) =>
    entry[kind].flatMap(({ key, definition, published, hidden, withheld }) =>
      published === undefined ? [] : { source, kind, key, definition, published, hidden, withheld },
    ),
  );
  byEntry.set(entry, { source, routes });
  return { source, routes };
}

/** The whole catalog as tables, before any question of who may use what. */
export class RouteTable {
  readonly sources = new Map<string, Source>();
  readonly uris: UriTable;
  /** By published name or URI, in the order in which they are listed: by source, then as the source lists them. */
  readonly routes = byKind(() => new Map<string, Route>());

  constructor(entries: readonly CatalogEntry[]) {
    const addressed: Listed[] = [];
    for (const entry of entries.toSorted((a, b) => (a.source < b.source ? -1 : 1))) {
      const { source, routes } = namedRoutesOf(entry);
      this.sources.set(source.name, source);
      for (const route of routes) this.#add(route);
      for (const kind of ['resources', 'resourceTemplates'] as const)
        for (const item of entry[kind]) addressed.push({ source, kind, item });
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
