import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { tempFolder } from '@toolbus/testing';
import { expect, onTestFinished, test } from 'vitest';
import { buses, startGateway } from '../support/gateway.ts';
import { callTool, ledger } from './load.ts';

/** Holds the calls of the "visit" tool, by instance, until the test lets them finish. */
async function startTurnstile() {
  const waiting = new Map<string, any[]>();
  const server = createServer(({ url = '' }, response) =>
    waiting.set(url, [...(waiting.get(url) ?? []), response]),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return {
    url: `http://127.0.0.1:${(server.address() as any).port}`,
    holds: (count) => expect.poll(() => [...waiting.values()].flat().length, { interval: 2 }).toBe(count),
    /** Finishes up to this many on each instance, and returns how many that was. */
    release: (each = Infinity) =>
      [...waiting.values()].flatMap((queue) => queue.splice(0, each)).map((response) => response.end('done'))
        .length,
  };
}

const refusal = (setting) => ({ error: { code: 1001, message: expect.stringContaining(setting) } });

// Time is counted in rounds, in each of which a host finishes as many calls as the tool's limit allows.
test('for a tool that runs 4 calls at a time on a host, 4 hosts give at least 3.6 times the calls of one', async ({
  annotate,
}) => {
  const [CONCURRENCY, CLIENTS, ROUNDS] = [4, 24, 25];
  const gateway = await startGateway({
    bus: 'nats',
    servers: [ledger('pool', 'pool').entry],
    replicas: { dispatcher: 2 },
  });
  const turnstile = await startTurnstile();

  async function countCalls() {
    const state = { isOver: false };
    const clients = Array.from({ length: CLIENTS }, async () => {
      while (!state.isOver)
        expect(await callTool(gateway.url, gateway.key, 'pool_visit', { url: turnstile.url })).toEqual({
          text: 'done',
        });
    });
    let finished = 0;
    await turnstile.holds(CLIENTS);
    for (let round = 0; round < ROUNDS; round++) {
      finished += turnstile.release(CONCURRENCY);
      await turnstile.holds(CLIENTS);
    }
    state.isOver = true;
    turnstile.release();
    await Promise.all(clients);
    return finished;
  }

  const one = await countCalls();
  await Promise.all(
    [1, 2, 3].map(async (index) => (await gateway.launch(['tool-host'], index)).printed(/is connected/)),
  );
  const four = await countCalls();

  await annotate(JSON.stringify({ one, four }));
  expect(one).toBe(CONCURRENCY * ROUNDS);
  expect(four / one).toBeGreaterThanOrEqual(3.6);
});

test.each(buses)(
  'full queues refuse before any call in them ends, and then take calls again, on %s',
  async (bus) => {
    const goFile = join(tempFolder(), 'go');
    writeFileSync(goFile, '');
    const gateway = await startGateway({
      bus,
      servers: [ledger('own', 'per-user', goFile).entry],
      config: { limits: { maxCalls: 6, maxWaitingCalls: 3 } },
    });
    const turnstile = await startTurnstile();
    const call = (name, args) => callTool(gateway.url, gateway.key, name, args);

    rmSync(goFile);
    const early = Array.from({ length: 4 }, () => call('own_echo', { token: 'hi' }));
    expect(await Promise.race(early)).toEqual(refusal('limits.maxWaitingCalls'));
    writeFileSync(goFile, '');
    expect((await Promise.all(early)).filter(({ text }) => text === 'hi')).toHaveLength(3);

    const held = Array.from({ length: 6 }, () => call('own_visit', { url: turnstile.url }));
    await turnstile.holds(6);
    expect(await call('own_echo', { token: 'hi' })).toEqual(refusal('limits.maxCalls'));
    turnstile.release();
    await Promise.all(held);
    expect(await call('own_echo', { token: 'hi' })).toEqual({ text: 'hi' });
  },
);
