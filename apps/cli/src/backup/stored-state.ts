import type { Bus } from '@toolbus/bus';
import { CURRENT, identity } from '@toolbus/contracts';
import { destination, pino } from 'pino';
import { type BusOptions, openBus } from '../bus-options.ts';
import { DataFolder } from '../data-folder.ts';
import { durableStores, type State } from './archive.ts';

export async function withBus<Value>(
  options: BusOptions,
  access: { readOnly: boolean },
  use: (bus: Bus) => Promise<Value>,
): Promise<Value> {
  const log = pino({ level: 'error' }, destination({ fd: 2, sync: true }));
  const bus = await openBus(options, new DataFolder(options.dataDir), log, access);
  try {
    return await use(bus);
  } finally {
    await bus.close();
  }
}

export async function readState(bus: Bus): Promise<State> {
  const mirrors = await Promise.all(
    durableStores.map(async (store) => [store, await bus.store(store).mirror()] as const),
  );
  // Copied in one turn, so that the stores are of one moment as nearly as can be.
  return new Map(mirrors.map(([store, { values }]) => [store, new Map(values)]));
}

/** Of the secret that the state was sealed with. Undefined if no gateway has ever run on it. */
export const fingerprintOf = (state: State): string | undefined =>
  identity.value.safeParse(state.get(identity)?.get(CURRENT)).data?.fingerprint;
