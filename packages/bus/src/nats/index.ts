import { connect, type NatsConnection } from '@nats-io/transport-node';
import { ErrorCode, messageOf, ToolbusError } from '@toolbus/contracts';
import type { Logger } from 'pino';
import type { Bus } from '../bus.ts';
import { createBus } from '../store.ts';
import { NatsMessaging } from './nats-messaging.ts';
import { NatsStorage } from './nats-storage.ts';

/** The client takes credentials as options, not in the address. */
function parseServers(urls: string): { servers: string[]; user?: string; pass?: string; token?: string } {
  const parsed = urls
    .split(',')
    .map((url) => new URL(url.includes('://') ? url.trim() : `nats://${url.trim()}`));
  const servers = parsed.map(({ host }) => host);
  const [user, pass] = [parsed[0]?.username, parsed[0]?.password].map((part) =>
    decodeURIComponent(part ?? ''),
  );
  return {
    servers,
    ...(pass ? { user, pass } : user ? { token: user } : {}),
    ...(urls.startsWith('tls:') && { tls: {} }),
  };
}

async function connectTo(url: string): Promise<NatsConnection> {
  try {
    return await connect({
      ...parseServers(url),
      name: 'toolbus',
      timeout: 5000,
      maxReconnectAttempts: -1,
      reconnectTimeWait: 250,
      ignoreAuthErrorAbort: true,
      pingInterval: 3000,
      noAsyncTraces: true,
    });
  } catch (error) {
    throw new ToolbusError(
      ErrorCode.Unavailable,
      `NATS at ${url.replaceAll(/[^/,]*@/g, '')} could not be reached (${messageOf(error)}). Start it with "nats-server -js", or correct --nats.`,
    );
  }
}

export async function openNatsBus({ url, log }: { url: string; log: Logger }): Promise<Bus> {
  const nats = await connectTo(url);
  const messaging = new NatsMessaging(nats, log);
  const storage = new NatsStorage(nats, log);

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
