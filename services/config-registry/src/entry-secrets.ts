import {
  mapSecrets,
  MASK,
  secretsOf,
  type ServerEntry,
  type ShownServer,
  type StoredServer,
} from '@toolbus/contracts';
import { digest, openEntry, type Sealer } from '@toolbus/secrets';

/** Gives nothing away, and tells an admin which variable to set. */
const isOnlyReference = (value: string): boolean => /^(?:Bearer |Basic )?\$\{\w+\}$/.test(value);

export function showServer(sealer: Sealer, { entry, file }: StoredServer): ShownServer {
  return {
    ...mapSecrets(openEntry(sealer, entry), (value) => (isOnlyReference(value) ? value : MASK)),
    file,
  };
}

/** Names its server too, or one variable would send the same token to every server with an Authorization header. */
function placeholder(server: string, key: string): string {
  const owner = /^[a-z\d-]+$/.test(server) ? server : `${server}_${digest(server).slice(0, 6)}`;
  return `\${${`MCP_${owner}_${key}`.toUpperCase().replaceAll(/[^A-Z\d]+/g, '_')}}`;
}

/** The form that agent SDKs take. Without secrets, each becomes a reference that names it. */
export function exportEntry(sealer: Sealer, stored: ServerEntry, withSecrets: boolean): object {
  const entry = mapSecrets(openEntry(sealer, stored), (value, key) =>
    withSecrets || isOnlyReference(value) ? value : placeholder(stored.name, key),
  );
  return entry.type === 'stdio'
    ? { type: entry.type, command: entry.command, args: entry.args ?? [], env: entry.env ?? {} }
    : { type: entry.type, url: entry.url, headers: entry.headers ?? {} };
}

export const maskedKeys = (entry: ServerEntry): string[] =>
  Object.entries(secretsOf(entry) ?? {}).flatMap(([key, value]) => (value === MASK ? [key] : []));
