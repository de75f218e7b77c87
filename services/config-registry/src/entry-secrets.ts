import {
  mapSecrets,
  MASK,
  secretsOf,
  type ServerEntry,
  type ShownServer,
  type StoredServer,
} from '@toolbus/contracts';
import { openEntry, type Sealer } from '@toolbus/secrets';

/** Gives nothing away, and tells an admin which variable to set. */
const isOnlyReference = (value: string): boolean => /^(?:Bearer |Basic )?\$\{\w+\}$/.test(value);

export function showServer(sealer: Sealer, { entry, file }: StoredServer): ShownServer {
  return {
    ...mapSecrets(openEntry(sealer, entry), (value) => (isOnlyReference(value) ? value : MASK)),
    file,
  };
}

/** The form that agent SDKs take. Without secrets, each becomes a reference that names it. */
export function exportEntry(sealer: Sealer, stored: ServerEntry, withSecrets: boolean): object {
  const entry = mapSecrets(openEntry(sealer, stored), (value, key) =>
    withSecrets || isOnlyReference(value) ? value : `\${${key.toUpperCase().replaceAll(/\W/g, '_')}}`,
  );
  return entry.type === 'stdio'
    ? { type: entry.type, command: entry.command, args: entry.args ?? [], env: entry.env ?? {} }
    : { type: entry.type, url: entry.url, headers: entry.headers ?? {} };
}

export const maskedKeys = (entry: ServerEntry): string[] =>
  Object.entries(secretsOf(entry) ?? {}).flatMap(([key, value]) => (value === MASK ? [key] : []));
