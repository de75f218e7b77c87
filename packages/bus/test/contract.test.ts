import { aborted, deferred } from '@toolbus/async';
import { ErrorCode, MiB, ToolbusError } from '@toolbus/contracts';
import { describe, expect, test } from 'vitest';
import { happened, notes, work } from './contracts.ts';
import { engines, seesReplicas } from './engines.ts';

describe.each(Object.keys(engines))('the %s bus', (engine) => {
  async function serving(handler) {
    const ends = await engines[engine]();
    const intake = ends.far.serve(work, handler);
    await seesReplicas(ends.near, 1);
    return { ...ends, intake };
  }

  test('delivers updates in order, and then the reply', async () => {
    const { near } = await serving(({ body }, { update }) => {
      for (const step of [1, 2, 3]) update({ step });
      return { by: 'far', body };
    });
    const steps: number[] = [];
    const body = 'two\nlines, 한글 and 😀';

    expect(
      await near.request(work, { token: 'a', body }, { update: ({ step }) => steps.push(step) }),
    ).toEqual({ by: 'far', body });
    expect(steps).toEqual([1, 2, 3]);
  });

  test('never crosses the replies of requests that finish out of order', async () => {
    const { near } = await serving(async ({ token }) => {
      await new Promise((resolve) => setTimeout(resolve, (Number(token) * 7) % 20));
      return { by: token };
    });
    const tokens = Array.from({ length: 2000 }, (_, index) => String(index));

    const replies = await Promise.all(tokens.map((token) => near.request(work, { token })));
    expect(replies.map(({ by }) => by)).toEqual(tokens);
  });

  test('says so when nobody serves a request', async () => {
    const { near } = await engines[engine]();
    await expect(near.request(work, { token: 'a' })).rejects.toMatchObject({
      code: ErrorCode.Unavailable,
      message: expect.stringContaining('No worker is running'),
    });
  });

  test('passes on an expected error whole, and keeps the text of an unexpected one', async () => {
    const { near } = await serving(({ token }) => {
      throw token === 'expected'
        ? new ToolbusError(ErrorCode.Conflict, 'Taken.', { by: 1 })
        : new Error('secret-value');
    });

    await expect(near.request(work, { token: 'expected' })).rejects.toMatchObject({
      code: ErrorCode.Conflict,
      message: 'Taken.',
      data: { by: 1 },
    });
    await expect(near.request(work, { token: 'other' })).rejects.toMatchObject({
      code: ErrorCode.InternalError,
      message: expect.not.stringContaining('secret-value'),
    });
  });

  test('cancels one request, at its handler', async () => {
    const [started, stopped]: string[][] = [[], []];
    const release = deferred();
    const { near } = await serving(async ({ token }, { signal }) => {
      started.push(token);
      await Promise.race([aborted(signal).then(() => stopped.push(token)), release.promise]);
      return { by: token };
    });
    const controller = new AbortController();
    const cancelled = near.request(work, { token: 'cancelled' }, { signal: controller.signal });
    const kept = near.request(work, { token: 'kept' });
    await expect.poll(() => started.length).toBe(2);

    controller.abort();
    await expect(cancelled).rejects.toMatchObject({ code: ErrorCode.Cancelled });
    await expect.poll(() => stopped).toEqual(['cancelled']);
    release.resolve();
    expect(await kept).toEqual({ by: 'kept' });

    await expect(near.request(work, { token: 'late' }, { signal: controller.signal })).rejects.toMatchObject({
      code: ErrorCode.Cancelled,
    });
    expect(started).not.toContain('late');
  });

  test('carries ten 20 MiB bodies at once in both directions, with small requests between them', async () => {
    const { near } = await serving(({ token, body }, { update }) => {
      update({ step: 1, body: body?.slice(0, 2 * MiB) });
      update({ step: 2 });
      return { by: token, body };
    });
    const text = `${'x'.repeat(1021)}한`.repeat(20 * 1024);
    const large = Array.from({ length: 10 }, async (_, index) => {
      const steps: number[] = [];
      const { body } = await near.request(
        work,
        { token: 'large', body: index + text },
        { update: ({ step }) => steps.push(step) },
      );
      return { isWhole: body === index + text, steps };
    });

    for (let count = 0; count < 20; count++)
      expect(await near.request(work, { token: 'small' })).toEqual({ by: 'small' });
    expect(await Promise.all(large)).toEqual(large.map(() => ({ isWhole: true, steps: [1, 2] })));
  });

  test('drains: requests under way finish, and new ones are refused', async () => {
    const [started, release] = [deferred(), deferred()];
    const { near, intake } = await serving(async () => {
      started.resolve();
      await release.promise;
      return { by: 'far' };
    });
    const underWay = near.request(work, { token: 'a' });
    await started.promise;
    let isDrained = false;
    const drained = intake.drain().then(() => (isDrained = true));

    await expect(near.request(work, { token: 'b' })).rejects.toMatchObject({ code: ErrorCode.Unavailable });
    expect(isDrained).toBe(false);
    release.resolve();
    expect(await underWay).toEqual({ by: 'far' });
    await drained;
  });

  test('delivers an event to every subscriber, until it unsubscribes', async () => {
    const { near, far } = await engines[engine]();
    const [here, there]: string[][] = [[], []];
    near.subscribe(happened, ({ what }) => here.push(what));
    const unsubscribe = far.subscribe(happened, ({ what }) => there.push(what));
    await far.store(notes).get('a round trip, after which the server has the subscription');

    near.publish(happened, { what: 'first' });
    await expect.poll(() => there).toEqual(['first']);
    unsubscribe();
    near.publish(happened, { what: 'second' });
    await expect.poll(() => here).toEqual(['first', 'second']);
    expect(there).toEqual(['first']);
  });

  test('acknowledges a write only once mirrors have it', async () => {
    const { near, far } = await engines[engine]();
    await near.store(notes).change('before', () => ({ text: 'early', count: 0 }));
    const mirror = await far.store(notes).mirror();
    expect([...mirror.values.keys()]).toEqual(['before']);
    await expect.poll(() => near.replicas({ subject: 'mirror.notes' })).toHaveLength(1);
    const changes: unknown[] = [];
    mirror.onChange((key, value, previous) => void changes.push([key, value?.text, previous?.text]));

    const key = '../any key.*>한글';
    await near.store(notes).change(key, () => ({ text: 'one', count: 0 }));
    expect(mirror.values.get(key)?.text).toBe('one');
    await near.store(notes).delete(key);
    expect(mirror.values.has(key)).toBe(false);
    expect(changes).toEqual([
      [key, 'one', undefined],
      [key, undefined, 'one'],
    ]);
  });

  test('a snapshot ends, and is whole, while its keys are being overwritten', async () => {
    const { near, far } = await engines[engine]();
    for (let round = 0; round < 40; round++) {
      const contract = { ...notes, name: `notes-${round}` };
      const write = (key, count) => near.store(contract).change(key, () => ({ text: '', count }));
      for (const key of ['x', 'y', 'z']) await write(key, 0);
      const overwritten = write(round % 2 ? 'x' : 'z', 1).then(() => write('y', 1));

      expect(
        [...(await far.store(contract).mirror()).values.keys()].toSorted(Intl.Collator().compare),
      ).toEqual(['x', 'y', 'z']);
      await overwritten;
    }
  });

  test('loses no change when many are made at once', async () => {
    const { near, far } = await engines[engine]();
    const increment = (bus) =>
      bus.store(notes).change('counter', (note) => ({ text: '', count: (note?.count ?? 0) + 1 }));

    await Promise.all(Array.from({ length: 40 }, (_, index) => increment(index % 2 ? near : far)));
    expect((await near.store(notes).get('counter')).count).toBe(40);
  });

  test('keeps values of any size over a restart', async () => {
    const { near, far, reopen } = await engines[engine]();
    const mirror = await far.store(notes).mirror();
    const text = '가나다'.repeat(MiB / 2);
    for (const count of [1, 2]) await near.store(notes).change('large', () => ({ text, count }));
    await near.store(notes).change('gone', () => ({ text, count: 0 }));
    await near.store(notes).delete('gone');
    await expect.poll(() => mirror.values.get('large')?.count).toBe(2);

    const { values } = await (await reopen()).store(notes).mirror();
    expect([...values.keys()]).toEqual(['large']);
    expect(values.get('large').text === text && values.get('large').count).toBe(2);
  });
});
