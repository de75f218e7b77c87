import type { Intake } from '@toolbus/bus';
import {
  addServer,
  CURRENT,
  ErrorCode,
  exportServers,
  getServer,
  groupNames,
  isRecord,
  listServers,
  mapSecrets,
  MASK,
  patchServer,
  reconnectRequested,
  reconnectServer,
  removeServer,
  secretsOf,
  ServerEntry,
  servers,
  type StoredServer,
  ToolbusError,
  unknownServer,
  validate,
} from '@toolbus/contracts';
import { openEntry, sealEntry } from '@toolbus/secrets';
import { apply as mergePatch } from 'json-merge-patch';
import { findSource } from './configured-sources.ts';
import { exportEntry, maskedKeys, showServer } from './entry-secrets.ts';
import type { Registry } from './registry.ts';

const invalid = (rule: string): ToolbusError =>
  new ToolbusError(ErrorCode.Invalid, `Invalid server entry: ${rule}`);

function existing(name: string, stored: StoredServer | undefined): StoredServer {
  if (stored) return stored;
  throw unknownServer(name);
}

function editable(name: string, current: StoredServer | undefined): StoredServer {
  const stored = existing(name, current);
  if (stored.file === undefined) return stored;
  throw new ToolbusError(
    ErrorCode.Conflict,
    `Server "${name}" is declared in ${stored.file}. Change it there.`,
  );
}

/** Puts the stored value back wherever a client returned the mask that it was shown. */
function parseEntry(input: unknown, previous?: ServerEntry): ServerEntry {
  const known = new Map(Object.entries((previous && secretsOf(previous)) ?? {}));
  const parsed = validate(ServerEntry, input, 'Invalid server entry');
  const entry = mapSecrets(parsed, (value, key) => (value === MASK ? (known.get(key) ?? MASK) : value));
  const [masked] = maskedKeys(entry);
  if (masked !== undefined)
    throw invalid(`"${masked}" is masked, and no value is stored for it. Give the real value.`);
  return entry;
}

export function serveServerRequests(registry: Registry): Intake[] {
  const { bus, sealer } = registry;
  const store = bus.store(servers);
  const sorted = (): StoredServer[] =>
    [...registry.servers.values.values()].toSorted((a, b) => (a.entry.name < b.entry.name ? -1 : 1));

  return [
    bus.serve(listServers, () => sorted().map((stored) => showServer(sealer, stored))),

    bus.serve(getServer, ({ name }) => showServer(sealer, existing(name, registry.servers.values.get(name)))),

    bus.serve(addServer, async ({ input }) => {
      const entry = parseEntry(input);
      const isGroup = groupNames(registry.settings.values.get(CURRENT)).includes(entry.name);
      const stored = await store.change(entry.name, (current) => {
        if (!current && !isGroup) return { entry: sealEntry(sealer, entry) };
        throw new ToolbusError(
          ErrorCode.Conflict,
          `"name" must be unique, and a ${isGroup ? 'plugin group' : 'server'} named "${entry.name}" already exists.`,
        );
      });
      return showServer(sealer, stored);
    }),

    bus.serve(patchServer, async ({ name, input }) => {
      if (!isRecord(input)) throw invalid('the change must be an object.');
      const stored = await store.change(name, (current) => {
        const previous = openEntry(sealer, editable(name, current).entry);
        const entry = parseEntry(mergePatch(structuredClone(previous), input), previous);
        if (entry.name !== name)
          throw invalid('"name" cannot be changed. Add a new server, and remove this one.');
        return { entry: sealEntry(sealer, entry) };
      });
      return showServer(sealer, stored);
    }),

    bus.serve(removeServer, async ({ name }) => {
      await store.change(name, (current) => void editable(name, current));
      return {};
    }),

    bus.serve(reconnectServer, ({ name }) => {
      if (!findSource(registry, name)) {
        existing(name, registry.servers.values.get(name));
        throw new ToolbusError(ErrorCode.Conflict, `Server "${name}" is disabled. Enable it first.`);
      }
      bus.publish(reconnectRequested, { name });
      return {};
    }),

    bus.serve(exportServers, ({ secrets }) =>
      Object.fromEntries(
        sorted().flatMap(({ entry }) =>
          entry.enabled ? [[entry.name, exportEntry(sealer, entry, secrets)]] : [],
        ),
      ),
    ),
  ];
}
