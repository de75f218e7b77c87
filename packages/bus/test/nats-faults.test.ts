import { aborted, deferred } from '@toolbus/async';
import { ErrorCode, ToolbusError } from '@toolbus/contracts';
import { startNats } from '@toolbus/testing';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { notes, work } from './contracts.ts';
import { joinNats, seesReplicas, startReplicaProcess } from './engines.ts';

const failureOf = (request) =>
  request.then(
    () => undefined,
    (error) => error,
  );

async function serveOn(server, handler?) {
  const bus = await joinNats(server);
  bus.serve(work, handler ?? (() => ({ by: bus.replica })));
  return bus;
}

test('a frozen replica fails its calls, gets no more, and runs nothing late when it thaws', async () => {
  const server = await startNats();
  const [bus, frozen] = await Promise.all([joinNats(server), startReplicaProcess(server)]);
  await seesReplicas(bus, 1);
  const running = failureOf(bus.request(work, { token: 'hang' }));
  await frozen.printed(/ran hang/);

  frozen.child.kill('SIGSTOP');
  const queued = failureOf(bus.request(work, { token: 'queued' }));
  const healthy = await serveOn(server);
  expect(await running).toMatchObject({
    code: ErrorCode.OutcomeUnknown,
    message: expect.stringMatching(/outcome is unknown/),
  });
  expect(await queued).toMatchObject({ code: ErrorCode.OutcomeUnknown });
  for (let count = 0; count < 5; count++)
    expect(await bus.request(work, { token: 'next' })).toEqual({ by: healthy.replica });

  frozen.child.kill('SIGCONT');
  await frozen.printed(/aborted hang/);
  await seesReplicas(bus, 2);
  await bus.request(work, { token: 'thawed' }, { replica: frozen.replica });
  await frozen.printed(/ran thawed/);
  expect(frozen.stdout).not.toContain('ran queued');
});

test('a request for a replica that has just died goes to another, and one that it had is not repeated', async () => {
  const server = await startNats();
  const [bus, doomed] = await Promise.all([joinNats(server), startReplicaProcess(server)]);
  const ran: string[] = [];
  await serveOn(server, ({ token }) => ({ by: String(ran.push(token)) }));
  await seesReplicas(bus, 2);
  const running = failureOf(bus.request(work, { token: 'hang' }, { replica: doomed.replica }));
  await doomed.printed(/ran hang/);

  await doomed.stop('SIGKILL');
  await bus.store(notes).get('a round trip, after which the server has seen the connection close');
  await Promise.all(['a', 'b', 'c', 'd'].map((token) => bus.request(work, { token })));
  expect(await running).toMatchObject({ code: ErrorCode.OutcomeUnknown });
  expect(ran.toSorted()).toEqual(['a', 'b', 'c', 'd']);
});

test('a request that is late only because its sender stalled still runs, once', async () => {
  const server = await startNats();
  const [bus, other] = await Promise.all([joinNats(server), startReplicaProcess(server)]);
  await seesReplicas(bus, 1);

  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2600);
  expect(await bus.request(work, { token: 'stalled' })).toEqual({ by: other.replica });
  await bus.request(work, { token: 'next' });
  await other.printed(/ran next/);
  expect(other.stdout.match(/ran stalled/g)).toHaveLength(1);
});

test('a handler is aborted when its requester is gone', async () => {
  const server = await startNats();
  const [started, stopped] = [deferred(), deferred<string>()];
  await serveOn(server, async (_, { signal }) => {
    started.resolve();
    await aborted(signal);
    stopped.resolve('aborted');
    return { by: '' };
  });
  const bus = await joinNats(server);
  const request = failureOf(bus.request(work, { token: 'a' }));
  await started.promise;

  await bus.close();
  expect(await stopped.promise).toBe('aborted');
  expect(await request).toMatchObject({ code: ErrorCode.OutcomeUnknown });
});

test('the least busy replica gets the call, and one that refuses passes it on', async () => {
  const server = await startNats();
  const release = deferred();
  const slow = await serveOn(server, () => release.promise.then(() => ({ by: 'slow' })));
  await serveOn(server, () => ({ by: 'quick' }));
  await serveOn(server, () => Promise.reject(new ToolbusError(ErrorCode.Unavailable, 'Not here.')));
  const bus = await joinNats(server);
  await seesReplicas(bus, 3);
  const held = bus.request(work, { token: 'held' }, { replica: slow.replica });

  for (let count = 0; count < 10; count++)
    expect(await bus.request(work, { token: 'a' })).toEqual({ by: 'quick' });
  release.resolve();
  await held;
});

test('after NATS restarts, calls under way have failed, and requests and mirrors work again', async () => {
  const server = await startNats();
  const started = deferred();
  const far = await serveOn(server, async ({ token }, { signal }) => {
    started.resolve();
    if (token === 'hang') await aborted(signal);
    return { by: token };
  });
  const near = await joinNats(server);
  await near.store(notes).change('kept', () => ({ text: 'before', count: 0 }));
  const mirror = await far.store(notes).mirror();
  const running = failureOf(near.request(work, { token: 'hang' }));
  await started.promise;

  await server.stop();
  expect(await running).toMatchObject({ code: ErrorCode.OutcomeUnknown });
  expect(await failureOf(near.request(work, { token: 'a' }))).toMatchObject({
    code: ErrorCode.Unavailable,
    message: expect.stringContaining('NATS'),
  });
  expect(mirror.values.get('kept').text).toBe('before');

  await server.start();
  await seesReplicas(near, 1);
  expect(await near.request(work, { token: 'again' })).toEqual({ by: 'again' });
  await near.store(notes).change('kept', () => ({ text: 'after', count: 0 }));
  await expect.poll(() => mirror.values.get('kept').text).toBe('after');
});

test('a newer replica may send fields that an older one does not know', async () => {
  const server = await startNats();
  await serveOn(server, ({ token }) => ({ by: token }));
  const newer = { ...work, request: z.object({ token: z.string(), priority: z.number() }) };

  expect(await (await joinNats(server)).request(newer, { token: 'a', priority: 1 })).toEqual({ by: 'a' });
});

test('credentials in the address are used, and never shown', async () => {
  const { url } = await startNats('--user', 'bus', '--pass', 'p@ss-word');

  expect((await joinNats({ url: url.replace('//', '//bus:p%40ss-word@') })).connected).toBe(true);
  const { message } = await failureOf(joinNats({ url: url.replace('//', '//bus:wrong-word@') }));
  expect(message).toMatch(/NATS at nats:\/\/127.0.0.1:\d+ .*Authorization/);
  expect(message).not.toContain('wrong-word');
});

test('a request that stays local is taken by its own replica, and by another when that refuses or drains', async () => {
  const server = await startNats();
  const [bus, other] = await Promise.all([joinNats(server), serveOn(server)]);
  const local = { ...work, staysLocal: true };
  const intake = bus.serve(local, ({ token }) => {
    if (token === 'refuse') throw new ToolbusError(ErrorCode.Unavailable, 'Full.');
    return { by: bus.replica };
  });
  await seesReplicas(bus, 2);
  const taker = async (token, options?) => (await bus.request(local, { token }, options)).by;

  expect(new Set(await Promise.all(['a', 'b', 'c', 'd'].map((token) => taker(token))))).toEqual(
    new Set([bus.replica]),
  );
  expect(await taker('refuse')).toBe(other.replica);
  expect(await taker('a', { replica: other.replica })).toBe(other.replica);
  await intake.drain();
  expect(await taker('a')).toBe(other.replica);
});
