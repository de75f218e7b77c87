import { expect, test } from 'vitest';
import { coalesced, deferred, EndlessRequests, pause, queuePerKey } from './index.ts';

test('calls made during a run share one later run', async () => {
  const release = deferred();
  let runs = 0;
  const run = coalesced(() => (++runs === 1 ? release.promise : Promise.resolve()));
  const first = run();
  await pause(0);
  const later = [run(), run(), run()];
  expect(runs).toBe(1);

  release.resolve();
  await Promise.all([first, ...later]);
  expect(runs).toBe(2);
});

test('tasks with one key take turns, also after a failure, and hold up no other key', async () => {
  const inTurn = queuePerKey();
  const release = deferred();
  const order: string[] = [];
  const failing = inTurn('a', () => release.promise).catch(() => order.push('a failed'));
  const next = inTurn('a', async () => order.push('a again'));
  await inTurn('b', async () => order.push('b'));

  release.reject(new Error('no'));
  await Promise.all([failing, next]);
  expect(order).toEqual(['b', 'a failed', 'a again']);
});

test('endless requests end with their own signal, or all at once', () => {
  const endless = new EndlessRequests();
  const own = new AbortController();
  const [first, second] = [endless.add(own.signal), endless.add(new AbortController().signal)];
  own.abort();
  expect([first.aborted, second.aborted]).toEqual([true, false]);

  endless.end();
  expect([second.aborted, endless.add(new AbortController().signal).aborted]).toEqual([true, true]);
});
