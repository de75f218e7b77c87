import { existsSync, renameSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import type { Unsubscribe } from '@toolbus/bus';
import { hasCode, messageOf, removedServers, servers } from '@toolbus/contracts';
import { randomId } from '@toolbus/secrets';
import type { Host } from '../host.ts';
import { sourceFolder } from './environment.ts';

/**
 * Deletes the homes of each server that is removed, or was while this host was away. Homes that no entry explains
 * are left alone: they may be those of another gateway with the same data folder.
 */
export async function deleteRemovedHomes(
  { bus, log, dataDir }: Host,
  stopped: () => Promise<void>,
): Promise<Unsubscribe> {
  const [entries, removed] = await Promise.all([
    bus.store(servers).mirror(),
    bus.store(removedServers).mirror(),
  ]);

  function setAside(name: string): string | undefined {
    const folder = sourceFolder(dataDir, name);
    if (entries.values.has(name) || !existsSync(folder)) return undefined;
    const aside = `${folder}.removed-${randomId()}`;
    renameSync(folder, aside);
    return aside;
  }

  async function deleteHomes(name: string): Promise<void> {
    try {
      // At once, so that a new server of that name starts empty, and again for what the old processes wrote as they ended.
      const first = setAside(name);
      await stopped();
      for (const folder of [first, setAside(name)])
        if (folder !== undefined) await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    } catch (error) {
      // Another host with the same data folder came first.
      if (!hasCode(error, 'ENOENT'))
        log.warn({ source: name, cause: messageOf(error) }, "a removed server's homes could not be deleted");
    }
  }

  for (const name of removed.values.keys()) void deleteHomes(name);
  // Both: an entry that went just before this host began to watch is recorded as removed only just after.
  const watches = [
    entries.onChange((name, stored) => (stored ? undefined : void deleteHomes(name))),
    removed.onChange((name, record) => (record ? void deleteHomes(name) : undefined)),
  ];
  return () => watches.forEach((unwatch) => unwatch());
}
