import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '@toolbus/testing';
import { expect, test } from 'vitest';
import { openEmbeddedBus } from '../src/embedded/index.ts';
import { notes } from './contracts.ts';
import { closing, log } from './engines.ts';

async function storedNote() {
  const dataDir = tempFolder();
  const bus = await openEmbeddedBus({ dataDir, log });
  await bus.store(notes).change('a', () => ({ text: 'kept', count: 0 }));
  await bus.close();
  const folder = join(dataDir, 'state/notes');
  const read = async () =>
    closing(await openEmbeddedBus({ dataDir, log }))
      .store(notes)
      .get('a');
  return { file: join(folder, readdirSync(folder)[0]), read };
}

test('stored files are for their owner only', async () => {
  expect(statSync((await storedNote()).file).mode & 0o777).toBe(0o600);
});

test('a damaged file is named, not skipped', async () => {
  const { file, read } = await storedNote();
  writeFileSync(file, '{"key":');
  await expect(read()).rejects.toThrow(`${file} cannot be read`);
});

test('data from a newer version is refused, not misread', async () => {
  const { file, read } = await storedNote();
  writeFileSync(file, JSON.stringify({ key: 'a', record: { format: 99, value: { text: 'new' } } }));
  await expect(read()).rejects.toThrow(/format 99.*Upgrade Toolbus/);
});
