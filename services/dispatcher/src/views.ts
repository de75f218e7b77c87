import type { Bus, Unsubscribe } from '@toolbus/bus';
import {
  allProfiles,
  apiProfiles,
  byKind,
  type Caller,
  catalog,
  type CatalogEntry,
  compilePatterns,
  CURRENT,
  ErrorCode,
  type Preview,
  type Profile,
  type Scope,
  settings,
  type ShownProfile,
  ToolbusError,
} from '@toolbus/contracts';
import { type Access, accessUnder, type Denial, type NamedProfile } from './access.ts';
import { offerUnder } from './discovery/offer.ts';
import { RouteTable } from './route-table.ts';
import { bareSource } from './routes.ts';
import { View } from './view.ts';

/** Changes come in bursts, as when many servers connect; listeners hear of each burst once. */
const CHANGE_DELAY_MS = 25;

export interface Views {
  of(caller: Caller, scope: Scope): View;
  /** Whether the caller may use something of a source, or of what it comes to list. */
  mayReach(caller: Caller, source: string): boolean;
  /** Why the caller may not use a source's own tool name or URI, whether or not that source is running. */
  denialOf(caller: Caller, source: string, kind: 'tools' | 'resources', key: string): Denial | undefined;
  /** Toolbus's own tools need no allowing, but can be denied. */
  deniesFixed(caller: Caller, tool: string): boolean;
  preview(profile: string, draft?: Profile): Preview;
  onChange(listener: () => void): Unsubscribe;
  close(): void;
}

interface Built {
  readonly table: RouteTable;
  readonly views: Map<string, View>;
}

export class UnknownEndpoint extends ToolbusError {
  readonly denial: Denial;

  constructor(what: string, name: string, denial: Denial = { outcome: 'unknown' }) {
    super(ErrorCode.NotFound, `No ${what} named "${name}" is available to you. Check the URL, or use /mcp.`);
    this.denial = denial;
  }
}

/** Judges a source by a tool with no name, which only a pattern for the whole source matches. */
const denialOfSource = (access: Access, name: string): Denial | undefined =>
  access({ source: bareSource(name), kind: 'tools', key: '', published: '' });

const accessAt = (table: RouteTable, profileSets: readonly NamedProfile[][]): Access =>
  accessUnder(profileSets, (route) => table.readingsOf(route));

/** Builds each view from the watched catalog on first use, and keeps it until something changes. */
export async function watchViews(bus: Bus): Promise<Views> {
  const [entries, config, fromApi] = await Promise.all([
    bus.store(catalog).mirror(),
    bus.store(settings).mirror(),
    bus.store(apiProfiles).mirror(),
  ]);
  const findProfile = (name: string): ShownProfile | undefined =>
    allProfiles(config.values.get(CURRENT), fromApi.values).get(name);
  /** A profile that does not exist denies everything, as it may have been the one that narrowed the others. */
  const profilesOf = (caller: Caller): NamedProfile[] =>
    caller.profiles.map((name) => findProfile(name) ?? { name, allow: [], deny: ['*'] });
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
    const profileSets = [profilesOf(caller)];
    if (scope.profile !== undefined) {
      const profile = findProfile(scope.profile);
      if (!profile) throw new UnknownEndpoint('profile', scope.profile);
      profileSets.push([profile]);
    }
    const access = accessAt(table, profileSets);
    if (scope.source === undefined) {
      const choosing = scope.profile === undefined ? caller.profiles : [scope.profile];
      const deny = profileSets.flat().flatMap((profile) => profile.deny);
      const offer = offerUnder(
        choosing.flatMap((name) => findProfile(name) ?? []),
        deny,
      );
      return new View(table, access, { offer });
    }

    const source = table.sources.get(scope.source);
    if (!source) throw new UnknownEndpoint('source', scope.source);
    const view = new View(table, access, { only: source });
    // A source that lists nothing yet still has its endpoint, for those who could use whatever it comes to list.
    const denial = view.sources().size > 0 ? undefined : denialOfSource(access, source.name);
    if (denial) throw new UnknownEndpoint('source', source.name, denial);
    return view;
  }

  function viewOf(caller: Caller, scope: Scope): View {
    const { table, views } = builtFor(caller.id);
    // No name holds a bar or a quote, so no two keys are alike.
    const profiles = caller.profiles.join('|');
    const isWhole = scope.profile === undefined && scope.source === undefined;
    const key = isWhole ? profiles : JSON.stringify([profiles, scope.profile, scope.source]);
    let view = views.get(key);
    if (!view) views.set(key, (view = createView(table, caller, scope)));
    return view;
  }

  function preview(name: string, draft?: Profile): Preview {
    const profile = draft ? { ...draft, name } : findProfile(name);
    if (!profile) throw new ToolbusError(ErrorCode.NotFound, `There is no profile named "${name}".`);
    const { table } = builtFor(undefined);
    const access = accessAt(table, [[profile]]);
    return byKind((kind) =>
      [...table.routes[kind].values()].map((route) => {
        const denial = access(route);
        return { name: route.published, source: route.source.name, allowed: !denial, reason: denial?.detail };
      }),
    );
  }

  const subscriptions = [
    entries.onChange((_, entry, previous) => forget((entry ?? previous)?.user)),
    config.onChange(() => forget()),
    fromApi.onChange(() => forget()),
  ];

  return {
    of: viewOf,
    preview,
    mayReach: (caller, source) =>
      [...viewOf(caller, {}).sources()].some(({ name }) => name === source) ||
      !denialOfSource(accessAt(builtFor(caller.id).table, [profilesOf(caller)]), source),
    denialOf(caller, name, kind, key) {
      const { table } = builtFor(caller.id);
      const source = table.sources.get(name) ?? bareSource(name);
      const route =
        kind === 'tools' ? { source, kind, key, published: key } : table.uris.findOwn(source, key);
      return accessAt(table, [profilesOf(caller)])(route);
    },
    deniesFixed: (caller, tool) => compilePatterns(profilesOf(caller).flatMap(({ deny }) => deny))(tool),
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
