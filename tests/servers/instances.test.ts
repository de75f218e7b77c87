import { describe, expect, test } from 'vitest';
import { buses, startGateway } from '../support/gateway.ts';
import { initialize, post } from '../support/raw-http.ts';
import { startRemote } from './fixtures/remote-server.ts';
import { add, call, instancesOf, quirky } from './support.ts';

const resourceNames = async (client) => (await client.listResources()).resources.map(({ name }) => name);

const connectAs = async (gateway, user) => gateway.connect({ key: await gateway.createKey(user) });

describe.each(buses)('on %s', (bus) => {
  const hosts = bus === 'nats' ? 2 : 1;
  const replicas = { 'tool-host': hosts };

  test("by default, users see neither each other's state nor resource names", async () => {
    const gateway = await startGateway({ bus, replicas, servers: [quirky('memo')] });
    const [ana, bo] = [await connectAs(gateway, 'ana'), await connectAs(gateway, 'bo')];
    await call(ana, 'memo_note', { text: 'anas-plan' });
    await call(bo, 'memo_note', { text: 'bos-plan' });

    await expect.poll(() => resourceNames(ana)).toEqual(['anas-plan']);
    await expect.poll(() => resourceNames(bo)).toEqual(['bos-plan']);
    expect(await resourceNames(await gateway.connect())).toEqual([]);
    expect(await call(bo, 'memo_notes')).toBe('bos-plan');
    // The instance belongs to the user, whichever key and session they come with.
    expect(await call(await connectAs(gateway, 'ana'), 'memo_notes')).toBe('anas-plan');
  });

  test('a single server has one process for everyone, and a pool one on every host', async () => {
    const single = quirky('single', { stubborn: true }, { instances: 'single' });
    const pool = quirky('pool', {}, { instances: 'pool' });
    const gateway = await startGateway({ bus, replicas, servers: [pool] });
    await add(gateway, single);
    await gateway.connected('single');
    const [ana, bo] = [await connectAs(gateway, 'ana'), await connectAs(gateway, 'bo')];

    await call(ana, 'single_note', { text: 'for-all' });
    expect(await call(bo, 'single_notes')).toBe('for-all');
    await expect.poll(() => resourceNames(bo)).toEqual(['for-all']);
    expect(instancesOf(single)).toHaveLength(1);

    await expect
      .poll(async () => (await gateway.status('pool')).hosts.map(({ status }) => status))
      .toEqual(Array.from({ length: hosts }, () => 'connected'));
    await Promise.all([ana, bo, ana, bo].map((client) => call(client, 'pool_life')));
    expect(instancesOf(pool)).toHaveLength(hosts);

    // The old process may hold a port or a lock, so it is gone before the new one starts.
    await gateway.api('PATCH', '/servers/single', { env: { CHANGED: 'yes' } });
    expect(await call(bo, 'single_notes')).toBe('');
    expect(instancesOf(single)).toHaveLength(1);
  });

  test('200 abandoned sessions and 100 catalog refreshes leave process and connection counts flat', async () => {
    const remote = await startRemote('http');
    const local = quirky('local');
    const gateway = await startGateway({ bus, servers: [local, { name: 'remote', url: remote.url }] });
    async function useAndAbandon() {
      const headers = await initialize(gateway.mcpUrl, { key: gateway.key });
      for (const name of ['local_life', 'remote_greet']) {
        const request = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: {} } };
        const { message } = await post(gateway.mcpUrl, request, { key: gateway.key, headers });
        expect(message.result.isError).toBeFalsy();
      }
    }
    await useAndAbandon();
    const processes = instancesOf(local);

    for (let round = 0; round < 200; round++) await useAndAbandon();
    const client = await gateway.connect();
    while (Number(await call(client, 'local_refresh')) <= 100);
    for (const goal = remote.listings + 100; remote.listings < goal;) {
      await remote.announceChange();
      await call(client, 'remote_greet');
    }

    expect(instancesOf(local)).toEqual(processes);
    expect(processes).toHaveLength(2);
    expect(remote.sessions.size).toBe(2);
    // A stream for each session, and the few that are kept alive for requests.
    expect(await remote.connections()).toBeLessThanOrEqual(12);
  });
});

test('a source is connected while any host is, and its instances move when their host stops', async () => {
  const servers = ['single', 'pool', 'per-user'].map((instances) => quirky(instances, {}, { instances }));
  const gateway = await startGateway({ bus: 'nats', servers });
  const client = await gateway.connect();
  const life = await call(client, 'per-user_life');
  await gateway.launch(['tool-host']);
  await expect
    .poll(async () => (await gateway.status('pool')).hosts)
    .toMatchObject([{ status: 'connected' }, { status: 'connected' }]);
  expect(await call(client, 'per-user_life')).toBe(life);
  const [{ host }] = (await gateway.status('single')).hosts;

  await gateway.processes['tool-host'][0].stop();
  expect(await gateway.status('pool')).toMatchObject({
    status: 'connected',
    hosts: [{ status: 'connected' }],
  });
  expect(await call(client, 'per-user_life')).not.toBe(life);
  await gateway.connected('single');
  expect((await gateway.status('single')).hosts).toMatchObject([
    { host: expect.not.stringMatching(`^${host}$`) },
  ]);
  expect(await call(client, 'single_note', { text: 'x' })).toBe('noted');
});

test('another host takes over a single server whose host was killed', async () => {
  const single = quirky('single', {}, { instances: 'single' });
  const gateway = await startGateway({ bus: 'nats', servers: [single] });
  const client = await gateway.connect();
  const life = await call(client, 'single_life');
  await gateway.launch(['tool-host']);

  await gateway.processes['tool-host'][0].stop('SIGKILL');
  await expect.poll(() => gateway.status('single')).toMatchObject({ hosts: [] });
  await expect
    .poll(() => gateway.status('single'), { timeout: 40_000, interval: 250 })
    .toMatchObject({ status: 'connected' });
  expect(await call(client, 'single_life')).not.toBe(life);
  expect(instancesOf(single)).toHaveLength(1);
});
