import type { Bus, Unsubscribe } from '@toolbus/bus';
import {
  type Caller,
  catalog,
  type CatalogEntry,
  CURRENT,
  ErrorCode,
  findProfile,
  type Profile,
  type Scope,
  settings,
  ToolbusError,
} from '@toolbus/contracts';
import { accessUnder } from './access.ts';
import { RouteTable } from './route-table.ts';
import { View } from './view.ts';

/** Changes come in bursts, as when many servers connect; listeners hear of each burst once. */
const CHANGE_DELAY_MS = 25;

const NOTHING: Profile = { allow: [], deny: [], discovery: 'list' };

export interface Views {
  of(caller: Caller, scope: Scope): View;
  onChange(listener: () => void): Unsubscribe;
  close(): void;
}

interface Built {
  readonly table: RouteTable;
  readonly views: Map<string, View>;
}

const unknownEndpoint = (what: string, name: string): ToolbusError =>
  new ToolbusError(
    ErrorCode.NotFound,
    `No ${what} named "${name}" is available to you. Check the URL, or use /mcp.`,
  );

/** Builds each view from the watched catalog on first use, and keeps it until something changes. */
export async function watchViews(bus: Bus): Promise<Views> {
  const [entries, config] = await Promise.all([bus.store(catalog).mirror(), bus.store(settings).mirror()]);
  const listeners = new Set<() => void>();
  let timer: NodeJS.Timeout | undefined;
  /** By user. Users whose instances list nothing of their own share the one under undefined. */
  const built = new Map<string | undefined, Built>();

  function forget(user?: string): void {
    if (user === undefined) built.clear();
    else built.delete(user);
    timer ??= setTimeout(() => {
      timer = undefined;
      for (const listener of listeners) listener();
    }, CHANGE_DELAY_MS);
  }

  function build(user: string | undefined): Built {
    const all = [...entries.values.values()];
    const own = new Map(all.filter((entry) => entry.user === user).map((entry) => [entry.source, entry]));
    if (user !== undefined && own.size === 0) return builtFor(undefined);
    const visible = (entry: CatalogEntry): CatalogEntry[] =>
      entry.user === undefined ? [own.get(entry.source) ?? entry] : [];
    return { table: new RouteTable(all.flatMap(visible)), views: new Map() };
  }

  function builtFor(user: string | undefined): Built {
    let result = built.get(user);
    if (!result) built.set(user, (result = build(user)));
    return result;
  }

  function createView(table: RouteTable, caller: Caller, scope: Scope): View {
    const current = config.values.get(CURRENT);
    const profiles = [findProfile(current, caller.profiles.join()) ?? NOTHING];
    if (scope.profile !== undefined) {
      const profile = findProfile(current, scope.profile);
      if (!profile) throw unknownEndpoint('profile', scope.profile);
      profiles.push(profile);
    }
    const mayUse = accessUnder(profiles);
    if (scope.source === undefined) return new View(table, mayUse);

    const source = table.sources.get(scope.source);
    const view = source && new View(table, mayUse, source);
    // A source that lists nothing yet still has its endpoint, for those who could use whatever it comes to list.
    const isOpen =
      view && (view.sources().size > 0 || mayUse({ source, kind: 'tools', key: '', published: '' }));
    if (!isOpen) throw unknownEndpoint('source', scope.source);
    return view;
  }

  const subscriptions = [
    entries.onChange((_, entry, previous) => forget((entry ?? previous)?.user)),
    config.onChange(() => forget()),
  ];

  return {
    of(caller, scope) {
      const { table, views } = builtFor(caller.id);
      const isWhole = scope.profile === undefined && scope.source === undefined;
      const key = isWhole
        ? caller.profiles.join()
        : `${caller.profiles.join()}/${scope.profile ?? ''}/${scope.source ?? ''}`;
      let view = views.get(key);
      if (!view) views.set(key, (view = createView(table, caller, scope)));
      return view;
    },
    onChange(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    close() {
      clearTimeout(timer);
      for (const unsubscribe of subscriptions) unsubscribe();
    },
  };
}
