import { expect, test } from 'vitest';
import { startGateway } from '../support/gateway.ts';
import { initialize, post } from '../support/raw-http.ts';
import { fromRoot } from '../support/toolbus.ts';
import { callTool, ledger } from './load.ts';

const CALLS_PER_VISIT = 500;
const AT_ONCE = 4;
const MiB = 1024 * 1024;

const request = (token) => ({
  jsonrpc: '2.0',
  id: token,
  method: 'tools/call',
  params: { name: 'own_echo', arguments: { token } },
});

/** A client comes, listens, calls and goes: every other one without a word. Most calls are in batches, for speed. */
async function visit({ url, mcpUrl }, key, number) {
  const headers: any = await initialize(mcpUrl, { key, revision: '2025-03-26' });
  const own = { ...headers, authorization: `Bearer ${key}` };
  const stream = await fetch(mcpUrl, { headers: { ...own, accept: 'text/event-stream' } });
  expect(stream.status).toBe(200);

  const tokens = Array.from({ length: CALLS_PER_VISIT }, (_, index) => `${number}-${index}`);
  for (const token of tokens.splice(0, 2))
    expect(await callTool(url, key, 'own_echo', { token })).toEqual({ text: token });
  while (tokens.length > 0) {
    const batch = tokens.splice(0, 100);
    const { messages } = await post(mcpUrl, batch.map(request), { key, headers });
    expect(messages.flat().filter(({ id, result }) => result?.content[0].text === id).length).toBe(
      batch.length,
    );
  }

  await stream.body?.cancel();
  if (number % 2 === 0) await (await fetch(mcpUrl, { method: 'DELETE', headers: own })).text();
}

test('500,000 calls from clients that come and go leave memory, handles and subscriptions flat', async ({
  annotate,
}) => {
  const gateway = await startGateway({
    bus: 'nats',
    servers: [ledger('own', 'per-user').entry],
    env: { NODE_OPTIONS: `--expose-gc --import "${fromRoot('tests/faults/fixtures/vitals.mjs')}"` },
  });
  const keys = await Promise.all(
    Array.from({ length: AT_ONCE }, (_, index) => gateway.createKey(`user${index}`)),
  );
  const services = Object.entries(gateway.processes).filter(([, replicas]) => replicas.length > 0);
  let [visits, readings] = [0, 0];

  async function measureAfter(calls) {
    await Promise.all(
      keys.map(async (key) => {
        while (visits < calls / CALLS_PER_VISIT) await visit(gateway, key, visits++);
      }),
    );
    const report = new RegExp(`vitals ${++readings} (.*)\n`);
    const vitals = { subscriptions: (await gateway.nats.monitor('varz')).subscriptions };
    for (const [service, [replica]] of services) {
      replica.child.kill('SIGUSR2');
      vitals[service] = JSON.parse((await replica.printed(report))[1]);
    }
    return vitals;
  }

  const [warm, end] = [await measureAfter(50_000), await measureAfter(500_000)];

  await annotate(JSON.stringify({ warm, end }));
  // 900 clients and 450,000 calls came between: a handle for each client, or 7 bytes for each call, would show.
  expect(end.subscriptions - warm.subscriptions).toBeLessThan(20);
  for (const [service] of services) {
    expect(end[service].handles - warm[service].handles, service).toBeLessThan(20);
    expect(end[service].bytes - warm[service].bytes, service).toBeLessThan(3 * MiB);
  }
}, 400_000);
