import { deferred } from '@toolbus/async';
import { ErrorCode, limits, MiB } from '@toolbus/contracts';
import { startNats } from '@toolbus/testing';
import { expect, onTestFinished, test } from 'vitest';
import { work } from './contracts.ts';
import { joinNats, seesReplicas, startReplicaProcess } from './engines.ts';

const LARGE = 'x'.repeat(20 * MiB);

/** A replica whose handler waits to be let go, and then replies with a large body. */
async function holding(server) {
  const [started, release] = [deferred(), deferred()];
  const bus = await joinNats(server);
  const intake = bus.serve(work, async () => {
    started.resolve();
    await release.promise;
    return { by: bus.replica, body: LARGE };
  });
  const stop = () => intake.drain().then(() => bus.close());
  return { started: started.promise, release: release.resolve, stop };
}

test('a replica that is stopping hands over its large reply first', async () => {
  const server = await startNats();
  const [bus, stopping] = [await joinNats(server), await holding(server)];
  const reply = bus.request(work, { token: 'a' });
  await stopping.started;

  const stopped = stopping.stop();
  stopping.release();
  expect((await reply).body).toHaveLength(LARGE.length);
  await stopped;
});

test('a large reply that crossed its cancellation does not hold up a stop', async () => {
  const server = await startNats();
  const [bus, stopping] = [await joinNats(server), await holding(server)];
  const cancel = new AbortController();
  const reply = bus.request(work, { token: 'a' }, { signal: cancel.signal });
  await stopping.started;

  const { drainMs } = limits;
  // Waiting for the reply to be pulled would now outlast the test.
  limits.drainMs = 3_600_000;
  onTestFinished(() => void (limits.drainMs = drainMs));
  stopping.release();
  cancel.abort();
  await expect(reply).rejects.toMatchObject({ code: ErrorCode.Cancelled });
  let hasStopped = false;
  void stopping.stop().then(() => (hasStopped = true));
  await expect.poll(() => hasStopped).toBe(true);
});

test('a large request goes to another replica when its first stops before it has it all', async () => {
  const server = await startNats();
  const [bus, first, second] = await Promise.all([joinNats(server), joinNats(server), joinNats(server)]);
  const intake = first.serve(work, () => ({ by: 'first' }));
  await seesReplicas(bus, 1);

  const reply = bus.request(work, { token: 'a', body: LARGE });
  second.serve(work, ({ body }) => ({ by: `second, ${body.length}` }));
  await intake.drain();
  await first.close();
  expect(await reply).toEqual({ by: `second, ${LARGE.length}` });
});

test('a replica that freezes as its reply is pulled holds up no other', async () => {
  const server = await startNats();
  const [bus, healthy, frozen] = await Promise.all([
    joinNats(server),
    joinNats(server),
    startReplicaProcess(server),
  ]);
  healthy.serve(work, () => ({ by: 'healthy', body: 'x'.repeat(MiB) }));
  await seesReplicas(bus, 2);

  const ended = [];
  const callOn = ({ replica }, token) =>
    bus.request(work, { token }, { replica }).then(
      ({ by }) => ended.push(by),
      ({ code }) => ended.push(code),
    );
  const stuck = callOn(frozen, 'large, then freeze');
  await frozen.printed(/freezing/);
  await Promise.all([stuck, callOn(healthy, 'a')]);
  frozen.child.kill('SIGCONT');
  expect(ended).toEqual(['healthy', ErrorCode.OutcomeUnknown]);
});
