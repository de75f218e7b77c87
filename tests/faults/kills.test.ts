import { startNatsCluster } from '@toolbus/testing';
import { expect, test } from 'vitest';
import { startGateway } from '../support/gateway.ts';
import { callTool, ledger, Load, SERVICES } from './load.ts';

async function startUnderLoad(doubled, options = {}) {
  const ledgers = [ledger('pool', 'pool'), ledger('own', 'per-user')];
  const gateway = await startGateway({
    bus: 'nats',
    servers: ledgers.map(({ entry }) => entry),
    replicas: Object.fromEntries(doubled.map((service) => [service, 2])),
    ...options,
  });
  const load = new Load(gateway, ['pool', 'own']);
  await load.servedAgain();

  const acknowledged: string[] = [];
  /** Adds an entry, under a new name at each attempt, until one is acknowledged. Resolves when it is in force. */
  const listed = async () => (await gateway.api('GET', '/servers')).body.map(({ name }) => name);
  async function write() {
    const add = async () => {
      const entry = { name: `added-${crypto.randomUUID().slice(0, 8)}`, command: 'unused', enabled: false };
      const { status } = await gateway.api('POST', '/servers', entry);
      if (status === 201) acknowledged.push(entry.name);
      return status;
    };
    await expect.poll(add).toBe(201);
    await expect.poll(listed).toContain(acknowledged.at(-1));
  }
  async function expectNothingLost() {
    await load.expectSound(() => ledgers.flatMap(({ runs }) => runs()));
    expect(await listed()).toEqual(expect.arrayContaining(acknowledged));
  }
  return { gateway, load, write, expectNothingLost };
}

test('under load, any service can be killed, a tool host frozen and NATS restarted', async ({ annotate }) => {
  const { gateway, load, write, expectNothingLost } = await startUnderLoad(SERVICES, { browser: {} });
  const backAfterMs = {};

  for (const service of SERVICES) {
    await write();
    await gateway.processes[service][0].stop('SIGKILL');
    backAfterMs[service] = await load.servedAgain();
    await expect
      .poll(() => callTool(gateway.urls[1], gateway.key, 'list_browser_sessions'), { timeout: 5000 })
      .toHaveProperty('text');
    await gateway.launch([service], 0);
  }

  // The survivor, which by now has the user's own instance.
  const { child } = gateway.processes['tool-host'][1];
  child.kill('SIGSTOP');
  backAfterMs['frozen tool-host'] = await load.servedAgain();
  await write();
  child.kill('SIGCONT');
  await load.servedAgain();

  await write();
  await gateway.nats.stop();
  for (const url of gateway.urls)
    await expect
      .poll(async () => (await fetch(`${url}/readyz`)).json())
      .toEqual({ status: 'not connected to NATS' });
  await gateway.nats.start();
  backAfterMs['NATS'] = await load.servedAgain();
  await write();

  await annotate(JSON.stringify({ calls: load.calls.length, failed: load.failures.length, backAfterMs }));
  await expectNothingLost();
  expect(Object.entries<number>(backAfterMs).filter(([, ms]) => ms > 5000)).toEqual([]);
  expect(load.failures.length, 'the faults met no call').toBeGreaterThan(0);
});

test('under load, a cluster loses the node that leads the most state', async ({ annotate }) => {
  const cluster = await startNatsCluster();
  const { gateway, load, write, expectNothingLost } = await startUnderLoad(['transport', 'tool-host'], {
    bus: 'cluster',
    prepare: (fresh) => (fresh.nats = cluster),
  });
  const revoked = (await gateway.api('POST', '/keys', { user: 'ana', profile: 'all' })).body;
  const newcomer = await gateway.createKey('ben');
  await write();

  const report: any = await cluster.members[0].monitor('jsz?streams=1&config=1');
  const streams = report.account_details[0].stream_detail;
  expect(new Set(streams.map(({ config }) => config.num_replicas))).toEqual(new Set([3]));
  const led = (index) => streams.filter((stream) => stream.cluster.leader === `n${index}`).length;
  await cluster.members[[0, 1, 2].toSorted((a, b) => led(b) - led(a))[0]].stop();

  const since = performance.now();
  const timed = (promise) => promise.then(() => Math.round(performance.now() - since));
  const call = (url, key) => callTool(url, key, 'own_echo', { token: 'hi' });
  const addInstance = async () => {
    await expect.poll(() => call(gateway.url, newcomer)).toEqual({ text: 'hi' });
  };
  async function revoke() {
    await expect
      .poll(async () => (await gateway.api('DELETE', `/keys/${revoked.id}`)).status)
      .toBeLessThan(500);
    for (const url of gateway.urls)
      await expect
        .poll(
          async () =>
            (await fetch(`${url}/mcp`, { headers: { authorization: `Bearer ${revoked.key}` } })).status,
        )
        .toBe(401);
  }
  const [calls, writes, revocation, newInstance] = await Promise.all([
    load.servedAgain(since),
    timed(write()),
    timed(revoke()),
    timed(addInstance()),
  ]);

  await annotate(JSON.stringify({ calls, writes, revocation, newInstance }));
  await expectNothingLost();
  expect(calls).toBeLessThan(5000);
  expect(Math.max(writes, revocation, newInstance)).toBeLessThan(15_000);
});
