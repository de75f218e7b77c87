import { type GroupEntry, mapSecrets, type ServerEntry } from '@toolbus/contracts';
import type { Sealer } from './keyring.ts';
import { digest } from './tokens.ts';

/** Stands for where an entry sends what users give it. */
export const addressOf = (entry: ServerEntry): string =>
  digest(JSON.stringify(entry.type === 'stdio' ? [entry.command, entry.args ?? []] : entry.url));

export const sealEntry = (sealer: Sealer, entry: ServerEntry): ServerEntry =>
  mapSecrets(entry, (value, key) => sealer.seal(value, `${entry.name}/${key}`));

export const openEntry = (sealer: Sealer, entry: ServerEntry): ServerEntry =>
  mapSecrets(entry, (value, key) => sealer.open(value, `${entry.name}/${key}`) ?? '');

function mapGroupSecrets(group: GroupEntry, change: (value: string, boundTo: string) => string): GroupEntry {
  const secrets = Object.entries(group.secrets).map(([key, value]) => [
    key,
    change(value, `${group.name}/${key}`),
  ]);
  return { ...group, secrets: Object.fromEntries(secrets) };
}

export const sealGroup = (sealer: Sealer, group: GroupEntry): GroupEntry =>
  mapGroupSecrets(group, (value, boundTo) => sealer.seal(value, boundTo));

export const openGroup = (sealer: Sealer, group: GroupEntry): GroupEntry =>
  mapGroupSecrets(group, (value, boundTo) => sealer.open(value, boundTo) ?? '');
