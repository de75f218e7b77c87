import { existsSync, readdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FileSettings, MiB } from '@toolbus/contracts';
import { tempFolder } from '@toolbus/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fileUri, ownFolder, pathOfUri, UserFiles, volumeOf } from './index.ts';

const NOTE = { stem: 'note', extension: 'txt' };

function openStore(settings = {}) {
  const dataDir = tempFolder();
  return { volume: volumeOf(dataDir), files: new UserFiles(dataDir, () => FileSettings.parse(settings)) };
}

test("a path opens from the volume and from its owner's folder, and is read by range", async () => {
  const { files, volume } = openStore();
  const { path } = await files.save('ana', NOTE, '0123456789');
  await ownFolder(volume, 'ana');

  expect(path).toMatch(/^crawl_cache\/ana\/note_\d{8}_\d{6}_\w+\.txt$/);
  expect(readFileSync(join(volume, path), 'utf8')).toBe('0123456789');
  expect(readFileSync(join(await ownFolder(volume, 'ana'), path), 'utf8')).toBe('0123456789');
  expect(existsSync(join(await ownFolder(volume, 'ben'), path))).toBe(false);
  expect(String((await files.read('ana', path, 7, 100)).bytes)).toBe('789');
  expect((await files.read('ana', path, 50)).bytes).toHaveLength(0);
  expect(await files.list('ana')).toMatchObject([{ path, size: 10, mimeType: 'text/plain' }]);
});

test("no path or link leads to another user's file", async () => {
  const { files, volume } = openStore();
  const { path } = await files.save('ana', NOTE, 'private');
  symlinkSync(join(volume, path), join(await ownFolder(volume, 'ben'), 'link.txt'));

  for (const tried of [
    path,
    `crawl_cache/ben/../../${path}`,
    'crawl_cache/ben/link.txt',
    'crawl_cache/ben/..',
    '',
  ])
    await expect(files.read('ben', tried), tried).rejects.toThrow('You have no saved file');
  await expect(files.delete('ben', path)).rejects.toThrow('You have no saved file');
  expect(await files.list('ben')).toEqual([]);
});

test.each(['../../x', '보고서 #1?', '𠀀'.repeat(300), '.hidden', ''])(
  'any name is made safe: %#',
  async (stem) => {
    const { files } = openStore();
    const { path } = await files.save('ana', { stem, extension: stem }, 'text');
    expect(String((await files.read('ana', pathOfUri(new URL(fileUri(path)).href))).bytes)).toBe('text');
  },
);

test('a full quota refuses new files, also side by side, and deletes none', async () => {
  const { files } = openStore({ quotaMiB: 1 });
  const save = () => files.save('ana', NOTE, Buffer.alloc(MiB / 4));
  const results = await Promise.allSettled(Array.from({ length: 10 }, save));

  expect(results.filter(({ status }) => status === 'fulfilled')).toHaveLength(4);
  await expect(save()).rejects.toThrow('"files.quotaMiB"');
  const kept = await files.list('ana');
  expect(kept).toHaveLength(4);
  await files.delete('ana', kept[0].path);
  await expect(save()).resolves.toMatchObject({ size: MiB / 4 });
});

test('50 files of one name, saved at one instant, are 50 files', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const { files } = openStore();
  await Promise.all(Array.from({ length: 50 }, () => files.save('ana', NOTE, 'text')));
  expect(await files.list('ana')).toHaveLength(50);
});

test('a file is gone after 30 days', async () => {
  const { files, volume } = openStore();
  const age = (path, days) => utimesSync(join(volume, path), 0, Date.now() / 1000 - days * 86_400);
  const [old, recent] = [await files.save('ana', NOTE, 'old'), await files.save('ana', NOTE, 'recent')];
  writeFileSync(join(volume, 'crawl_cache/ana/.draft-1'), 'half');
  age(old.path, 31);
  age(recent.path, 29);
  age('crawl_cache/ana/.draft-1', 2);

  await expect(files.read('ana', old.path)).rejects.toThrow('kept for 30 days');
  await files.sweep();
  expect(readdirSync(join(volume, 'crawl_cache/ana'))).toEqual([recent.path.split('/')[2]]);
});
