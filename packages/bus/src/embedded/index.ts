import type { Logger } from 'pino';
import type { Bus } from '../bus.ts';
import { createBus } from '../store.ts';
import { createDirectMessaging } from './direct-messaging.ts';
import { openFileStorage } from './file-storage.ts';

export interface EmbeddedOptions {
  readonly dataDir: string;
  readonly log: Logger;
  /** Takes no lock, for reading what a running gateway has stored. The caller must not write. */
  readonly readOnly?: boolean;
}

export async function openEmbeddedBus({ dataDir, log, readOnly = false }: EmbeddedOptions): Promise<Bus> {
  return createBus(createDirectMessaging(log), await openFileStorage(dataDir, readOnly), log);
}
