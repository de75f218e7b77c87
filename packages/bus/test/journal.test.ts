import { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { defineJournal, MiB } from '@toolbus/contracts';
import { tempFolder } from '@toolbus/testing';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { openEmbeddedBus } from '../src/embedded/index.ts';
import { JournalBatch } from '../src/index.ts';
import { closing, engines, log } from './engines.ts';

const diary = defineJournal({ name: 'diary', entry: z.object({ n: z.number(), text: z.string() }) });

const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);
function entries(from, to, textOf = () => '가\n'.repeat(250)) {
  const batch = new JournalBatch();
  for (const n of range(from, to)) batch.add({ n, text: textOf(n) });
  return batch;
}

async function read(bus, from?) {
  const found = [];
  for await (const { entry, position } of bus.journal(diary).backwards(from))
    found.push({ n: entry.n, position });
  return found;
}
const numbers = async (bus, from?) => (await read(bus, from)).map(({ n }) => n).toReversed();

describe.each(Object.keys(engines))('a journal on the %s bus', (engine) => {
  test('keeps batches of any size in order, for followers and over a restart', async () => {
    const { near, far, reopen } = await engines[engine]();
    expect(await numbers(far)).toEqual([]);
    const heard = [];
    await far.journal(diary).follow(({ n }) => heard.push(n));
    await near.journal(diary).append(entries(0, 3000), 'a');
    await expect.poll(() => heard).toEqual(range(0, 3000));
    const { n, position } = (await read(far))[1234];

    const reopened = await reopen();
    await reopened.journal(diary).append(entries(3000, 3010), 'b');
    expect(await numbers(reopened)).toEqual(range(0, 3010));
    expect(await numbers(reopened, position)).toEqual(range(0, n + 1));
  });

  test('leaves out an entry that is too large, and keeps those around it', async () => {
    const { near } = await engines[engine]();
    await near.journal(diary).append(
      entries(0, 3, (n) => (n === 1 ? 'x'.repeat(MiB) : '')),
      'a',
    );
    expect(await numbers(near)).toEqual([0, 2]);
  });

  test('drops its oldest entries to stay within its size and age', async () => {
    const { near } = await engines[engine]();
    await near.journal(diary).retain({ maxAgeMs: 3_600_000, maxBytes: 4 * MiB });
    await near.journal(diary).append(entries(0, 10_000), 'a');
    const kept = await numbers(near);
    expect(kept).toEqual(range(kept[0], 10_000));
    expect(kept.length * 1250).toBeLessThan(4 * MiB);
    expect(kept.length * 1250).toBeGreaterThan(MiB);

    const afterPruning = () =>
      near
        .journal(diary)
        .retain({ maxAgeMs: 200, maxBytes: 4 * MiB })
        .then(() => numbers(near));
    await expect.poll(afterPruning).toEqual([]);
  });
});

test('half a line, left by a crash, harms no other entry', async () => {
  const dataDir = tempFolder();
  const first = await openEmbeddedBus({ dataDir, log });
  await first.journal(diary).append(entries(0, 2), 'a');
  await first.close();
  const folder = join(dataDir, 'journals', 'diary');
  appendFileSync(join(folder, readdirSync(folder)[0]), '{"n":2,"te');

  const second = closing(await openEmbeddedBus({ dataDir, log }));
  await second.journal(diary).append(entries(3, 4), 'b');
  expect(await numbers(second)).toEqual([0, 1, 3]);
});
