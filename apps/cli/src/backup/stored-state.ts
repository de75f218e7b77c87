import type { Bus } from '@toolbus/bus';
import { CURRENT, ErrorCode, identity, ToolbusError } from '@toolbus/contracts';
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
  const folder = new DataFolder(options.dataDir);
  if (options.nats === undefined && (await folder.read('bus')) === 'nats') {
    throw new ToolbusError(
      ErrorCode.Invalid,
      `The gateway of ${folder.path} last ran on NATS, so its state is there. Add --nats; or, if you do mean the folder's own, delete ${folder.pathOf('bus')}.`,
    );
  }
  const bus = await openBus(options, folder, log, access);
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
