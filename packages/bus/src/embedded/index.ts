import type { Logger } from 'pino';
import type { Bus } from '../bus.ts';
import { createBus } from '../store.ts';
import { createDirectMessaging } from './direct-messaging.ts';
import { openFileStorage } from './file-storage.ts';

export async function openEmbeddedBus({ dataDir, log }: { dataDir: string; log: Logger }): Promise<Bus> {
  return createBus(createDirectMessaging(log), await openFileStorage(dataDir), log);
}
