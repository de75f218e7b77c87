import { once } from 'node:events';
import { createServer } from 'node:net';
import { type NatsServer, startNats } from './nats-server.ts';

export interface NatsCluster {
  /** Every member's address, with commas. */
  readonly url: string;
  readonly members: readonly NatsServer[];
}

/** For a port that must be known before its server starts. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = server.address();
  await once(server.close(), 'close');
  return typeof address === 'object' && address ? address.port : 0;
}

/** Three real servers on loopback. It does not wait for them to elect a leader. */
export async function startNatsCluster(): Promise<NatsCluster> {
  const routes = (await Promise.all([freePort(), freePort(), freePort()])).map(
    (port) => `nats://127.0.0.1:${port}`,
  );
  const members = await Promise.all(
    routes.map((route, index) =>
      startNats(
        '--name',
        `n${index}`,
        '--cluster_name',
        'test',
        '--cluster',
        route,
        '--routes',
        routes.join(','),
      ),
    ),
  );
  return { url: members.map(({ url }) => url).join(','), members };
}
