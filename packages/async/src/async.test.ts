import { getEventListeners } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  Alarm,
  CallList,
  CallSignal,
  coalesced,
  deferred,
  EndlessRequests,
  follow,
  Gatherer,
  pause,
  queuePerKey,
} from './index.ts';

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

test.each([
  ['a CallSignal', () => new CallSignal()],
  ['an AbortController', () => new AbortController()],
])('%s tells each listener once, in order, unless it was removed or came too late', (_, create) => {
  const controller = create();
  const signal = 'signal' in controller ? controller.signal : controller;
  const heard: string[] = [];
  const [early, meanwhile, last, late] = ['early', 'meanwhile', 'last', 'late'].map(
    (name) => () => heard.push(name),
  );
  const first = () => {
    heard.push(`first, aborted: ${signal.aborted}`);
    signal.removeEventListener('abort', meanwhile);
  };
  for (const listener of [early, first, meanwhile, last]) signal.addEventListener('abort', listener);
  signal.removeEventListener('abort', early);
  signal.removeEventListener('abort', late);

  controller.abort();
  signal.addEventListener('abort', late);
  controller.abort();
  expect(heard).toEqual(['first, aborted: true', 'last']);
});

test('a follower aborts with its signal, and leaves no listener on it once it has aborted by itself', () => {
  const leader = new AbortController();
  const [done, waiting] = [follow(leader.signal), follow(leader.signal)];
  done.abort();
  expect(getEventListeners(leader.signal, 'abort')).toHaveLength(1);
  expect(waiting.signal.aborted).toBe(false);

  leader.abort();
  expect([waiting.signal.aborted, follow(leader.signal).signal.aborted]).toEqual([true, true]);
});

test('a pause ends with its signal, and leaves no listener on it', async () => {
  const controller = new AbortController();
  await pause(1, controller.signal);
  expect(getEventListeners(controller.signal, 'abort')).toEqual([]);
  const hour = pause(3_600_000, controller.signal);
  controller.abort();
  await Promise.all([hour, pause(3_600_000, controller.signal)]);
});

test.each([
  [0, 1, 2],
  [2, 1, 0],
  [1, 0, 2],
  [1, 2, 0],
])('a list of calls keeps its order as %i, %i and %i end', (...order) => {
  const list = new CallList();
  let expected = [0, 1, 2];
  const entries = expected.map((value) => list.add(value));
  for (const index of order) {
    list.delete(entries[index]);
    expected = expected.filter((value) => value !== index);
    expect([list.size, list.values()]).toEqual([expected.length, expected]);
  }
  list.add(3);
  expect(list.values()).toEqual([3]);
});

test('an alarm rings once, at the earliest of its deadlines', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const rings: number[] = [];
  const alarm = new Alarm(() => rings.push(performance.now()));
  for (const deadline of [500, 200, 300]) alarm.ringBy(deadline);
  vi.advanceTimersByTime(1000);
  alarm.ringBy(1500);
  vi.advanceTimersByTime(1000);
  alarm.ringBy(2500);
  alarm.clear();
  vi.advanceTimersByTime(1000);
  expect(rings).toEqual([200, 1500]);
});

test('a lone message is written at once, and a busy turn’s messages together', async () => {
  const writes: number[] = [];
  let waiting = 0;
  const gatherer = new Gatherer(() => {
    if (waiting > 0) writes.push(waiting);
    waiting = 0;
  });
  async function turnWith(messages: number) {
    for (let left = messages; left > 0; left--) {
      waiting++;
      gatherer.added();
    }
    const atOnce = writes.splice(0);
    await new Promise(setImmediate);
    return { atOnce, atEnd: writes.splice(0) };
  }

  expect(await turnWith(1)).toEqual({ atOnce: [1], atEnd: [] });
  expect(await turnWith(5)).toEqual({ atOnce: [1], atEnd: [4] });
  expect(await turnWith(5)).toEqual({ atOnce: [], atEnd: [5] });
  for (let turns = 0; turns < 10; turns++) await turnWith(1);
  expect(await turnWith(1)).toEqual({ atOnce: [1], atEnd: [] });
});
