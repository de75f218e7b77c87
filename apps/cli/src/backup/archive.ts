import * as contracts from '@toolbus/contracts';
import * as z from 'zod';

const { ErrorCode, isRecord, ToolbusError, validate } = contracts;

const FORMAT = 1;
export const ARCHIVE_START = '{"toolbusBackup":';

const isDurableStore = (value: unknown): value is contracts.StoreContract<unknown> =>
  isRecord(value) && typeof value.name === 'string' && value.value instanceof z.ZodType && !value.volatile;

/** Found, not listed, so that a new store cannot be left out of backups. */
export const durableStores = Object.values<unknown>(contracts).filter(isDurableStore);

/** By store, the keys with their values. Secrets in them stay sealed. */
export type State = ReadonlyMap<contracts.StoreContract<unknown>, ReadonlyMap<string, unknown>>;

export const countRecords = (state: State): number =>
  [...state.values()].reduce((sum, { size }) => sum + size, 0);

const Archive = z.object({
  toolbusBackup: z.int(),
  stores: z.record(z.string(), z.array(z.tuple([z.string(), z.unknown()]))),
});

export function encodeArchive(state: State): string {
  const stores = Object.fromEntries([...state].map(([{ name }, values]) => [name, [...values]]));
  return `${JSON.stringify({ toolbusBackup: FORMAT, createdAt: new Date().toISOString(), stores })}\n`;
}

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    throw new ToolbusError(ErrorCode.Invalid, `${file} is not a Toolbus backup, or was cut short.`);
  }
}

/** Checks all of it, so that a restore fails before it has changed anything. */
export function decodeArchive(text: string, file: string): State {
  const { toolbusBackup, stores } = validate(
    Archive,
    parseJson(text, file),
    `${file} is not a Toolbus backup`,
  );
  const isKnown = (name: string): boolean => durableStores.some((store) => store.name === name);
  if (toolbusBackup > FORMAT || !Object.keys(stores).every(isKnown)) {
    throw new ToolbusError(ErrorCode.Invalid, `${file} was made by a newer version. Upgrade Toolbus.`);
  }
  return new Map(
    durableStores.map((store) => {
      const records = (stores[store.name] ?? []).map(
        ([key, value]) =>
          [key, validate(store.value, value, `${file} has a damaged record in "${store.name}"`)] as const,
      );
      return [store, new Map(records)];
    }),
  );
}
