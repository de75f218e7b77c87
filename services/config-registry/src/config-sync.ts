import { unwatchFile, watchFile } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { coalesced } from '@toolbus/async';
import { type Config, defaultConfig, readConfig } from '@toolbus/config-files';
import {
  CURRENT,
  ErrorCode,
  gatewayEvent,
  getConfigError,
  type GroupEntry,
  groupNames,
  hasCode,
  messageOf,
  servers,
  type Settings,
  settings,
  ToolbusError,
} from '@toolbus/contracts';
import { openEntry, openGroup, sealEntry, sealGroup } from '@toolbus/secrets';
import { warningsOf } from './profile-warnings.ts';
import type { Registry } from './registry.ts';

// Polling sees what change events miss: editors that save by rename, bind mounts and swapped symlinks.
const POLL_MS = 200;

export interface ConfigSource {
  readonly file: string;
  /** The user named it, so it must exist. */
  readonly required: boolean;
}

const mapGroups = (
  { toolGroups, ...rest }: Settings,
  change: (group: GroupEntry) => GroupEntry,
): Settings => ({
  ...rest,
  toolGroups: { ...toolGroups, whitelist: toolGroups.whitelist.map(change) },
});

function changedSections(before: Record<string, unknown>, after: Record<string, unknown>): string[] {
  return Object.keys({ ...before, ...after }).filter((key) => !isDeepStrictEqual(before[key], after[key]));
}

async function apply(registry: Registry, config: Config): Promise<void> {
  const { bus, sealer } = registry;
  const { file } = config.settings;
  const declared = new Set(config.servers.map(({ name }) => name));

  for (const name of [...declared, ...groupNames(config.settings)]) {
    const stored = registry.servers.values.get(name);
    if (stored && stored.file === undefined) {
      throw new ToolbusError(
        ErrorCode.Conflict,
        `${file ?? 'The default config'}: the name "${name}" belongs to a server that was added through the API. Rename it in the file, or remove that server.`,
      );
    }
  }

  const taken = Object.keys(config.settings.profiles).find((name) => registry.profiles.values.has(name));
  if (taken !== undefined) {
    throw new ToolbusError(
      ErrorCode.Conflict,
      `${file}: the name "${taken}" belongs to a profile that was made through the API. Rename it in the file, or remove that profile.`,
    );
  }

  const changes = new Set<string>();
  const store = bus.store(servers);
  const dropped = [...registry.servers.values].filter(
    ([name, stored]) => stored.file !== undefined && !declared.has(name),
  );
  for (const [name] of dropped) changes.add(`removed server "${name}"`);
  await Promise.all([
    ...dropped.map(([name]) => store.delete(name)),
    ...config.servers.map((entry) =>
      store.change(entry.name, (current) => {
        if (current && current.file === file && isDeepStrictEqual(openEntry(sealer, current.entry), entry))
          return current;
        changes.add(`${current ? 'changed' : 'added'} server "${entry.name}"`);
        return { entry: sealEntry(sealer, entry), file };
      }),
    ),
  ]);
  await bus.store(settings).change(CURRENT, (current) => {
    const before = current && mapGroups(current, (group) => openGroup(sealer, group));
    const sections = before ? changedSections(before, config.settings) : [];
    for (const section of sections) changes.add(`changed "${section}"`);
    return current && sections.length === 0
      ? current
      : mapGroups(config.settings, (group) => sealGroup(sealer, group));
  });
  for (const [name, profile] of Object.entries(config.settings.profiles))
    for (const warning of warningsOf(registry, profile)) registry.log.warn(`Profile "${name}": ${warning}`);
  // Not waited for: it must not hold up a start.
  void registry.audit.recordChanges(
    [...changes].map((detail) => ({
      at: Date.now(),
      type: 'config',
      method: 'apply',
      target: file,
      outcome: 'ok',
      detail,
    })),
  );
}

/** Applies the file now and whenever it changes. Only at start is a bad file an error. Returns the way to stop. */
export async function syncConfigFile(
  registry: Registry,
  { file, required }: ConfigSource,
): Promise<() => void> {
  const { bus, log } = registry;

  let hasConflict = false;
  let errorMessage: string | undefined;

  function keepLastGood(error: unknown): void {
    hasConflict = hasCode(error, ErrorCode.Conflict);
    errorMessage = `${messageOf(error)} The last good config stays in force.`;
    log.error(errorMessage);
    bus.publish(gatewayEvent, { type: 'config-error', errorMessage });
  }

  async function load(): Promise<Config> {
    try {
      return await readConfig(file);
    } catch (error) {
      const wasNeverThere = !required && registry.settings.values.get(CURRENT)?.file !== file;
      if (hasCode(error, ErrorCode.NotFound) && wasNeverThere) return defaultConfig(dirname(file));
      throw error;
    }
  }

  const reload = coalesced(async () => {
    hasConflict = false;
    errorMessage = undefined;
    if (registry.isLeader())
      await load()
        .then((config) => apply(registry, config))
        .catch(keepLastGood);
  });
  const onFileChange = (): void => void reload();

  try {
    await apply(registry, await load());
  } catch (error) {
    if (required || !hasCode(error, ErrorCode.NotFound)) throw error;
    keepLastGood(error);
  }

  watchFile(file, { interval: POLL_MS, persistent: false }, onFileChange);
  let wasLeader = registry.isLeader();
  const unsubscribe = bus.onReplicasChange(() => {
    if (registry.isLeader() && !wasLeader) void reload();
    wasLeader = registry.isLeader();
  });

  // Removing the server or profile that holds a name is one of the remedies for a conflict.
  const onRemoval = (_: string, stored: unknown): void => {
    if (hasConflict && !stored) void reload();
  };
  const watches = [registry.servers.onChange(onRemoval), registry.profiles.onChange(onRemoval)];

  const intake = bus.serve(getConfigError, () => ({ errorMessage }));

  return () => {
    void intake.drain();
    for (const unwatch of watches) unwatch();
    unsubscribe();
    unwatchFile(file, onFileChange);
  };
}
