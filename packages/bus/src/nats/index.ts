import { ErrorCode, ToolbusError } from '@toolbus/contracts';
import type { Logger } from 'pino';
import type { Bus } from '../bus.ts';
import { createBus } from '../store.ts';
import { connectTo, type NatsAddress } from './connection.ts';
import { JetStreamAccess } from './jetstream-access.ts';
import { NatsMessaging } from './nats-messaging.ts';
import { NatsStorage } from './nats-storage.ts';

export interface NatsBusOptions extends NatsAddress {
  readonly log: Logger;
  /** How many servers keep the state. Three on a cluster, else one. */
  readonly replicas?: number;
}

export async function openNatsBus({ log, replicas, ...address }: NatsBusOptions): Promise<Bus> {
  const nats = await connectTo(address);
  const fault = !nats.info?.jetstream
    ? 'This NATS server has JetStream off. Start it with "nats-server -js".'
    : !nats.info.cluster && (replicas ?? 1) > 1
      ? 'This NATS server is not in a cluster, so --nats-replicas can only be 1.'
      : undefined;
  if (fault) {
    await nats.close();
    throw new ToolbusError(ErrorCode.Invalid, fault);
  }
  const messaging = new NatsMessaging(nats, log);
  const storage = new NatsStorage(nats, new JetStreamAccess(nats, replicas), log);

  async function followConnection(): Promise<void> {
    for await (const { type } of nats.status()) {
      if (type === 'disconnect') {
        log.warn('lost the connection to NATS; reconnecting');
        messaging.disconnected();
      } else if (type === 'reconnect') {
        log.info('reconnected to NATS');
        messaging.reconnected();
        storage.reconnected();
      }
    }
  }
  void followConnection();

  return createBus(messaging, storage, log);
}
