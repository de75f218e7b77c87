import { readdirSync, readFileSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { ErrorCode, hasCode, messageOf, type StoreContract, ToolbusError } from '@toolbus/contracts';
import { digest } from '@toolbus/secrets';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import type { Bucket, BucketWatcher, Revisioned, Storage } from '../bucket.ts';
import { FileBlocks } from './file-blocks.ts';
import { lockFolder } from './folder-lock.ts';

const RecordFile = z.object({ key: z.string(), record: z.unknown() });

function readRecords(folder: string): Map<string, Revisioned> {
  const records = new Map<string, Revisioned>();
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.json'))) {
    const path = join(folder, name);
    try {
      const { key, record } = RecordFile.parse(JSON.parse(readFileSync(path, 'utf8')));
      records.set(key, { value: record, revision: 1 });
    } catch (error) {
      // A running gateway has just deleted it.
      if (hasCode(error, 'ENOENT')) continue;
      const cause = error instanceof z.ZodError ? 'it is not a record' : messageOf(error);
      throw new ToolbusError(
        ErrorCode.Invalid,
        `${path} cannot be read: ${cause}. Restore it, or delete it.`,
      );
    }
  }
  return records;
}

async function openBucket(root: string, contract: StoreContract<unknown>): Promise<Bucket> {
  const folder = contract.volatile ? undefined : join(root, contract.name);
  if (folder) await mkdir(folder, { recursive: true, mode: 0o700 });
  const records = folder ? readRecords(folder) : new Map<string, Revisioned>();
  const watchers = new Set<BucketWatcher>();
  let revision = 1;

  async function persist(key: string, record: unknown): Promise<void> {
    if (!folder) return;
    // Hashed, because keys can be long and can differ only in case.
    const path = join(folder, `${digest(key).slice(0, 32)}.json`);
    if (record === undefined) await rm(path, { force: true });
    else await writeFileAtomic(path, JSON.stringify({ key, record }), { mode: 0o600 });
  }

  return {
    read: async (key) => records.get(key) ?? { value: undefined, revision: 0 },

    // The store takes a key's writes in turn and no other process has the folder, so none is out of date.
    async write(key, value) {
      await persist(key, value);
      revision++;
      if (value === undefined) records.delete(key);
      else records.set(key, { value, revision });
      for (const watcher of watchers) watcher.change(key, value, revision);
      return revision;
    },

    async watch(watcher) {
      watcher.snapshot(new Map([...records].map(([key, { value }]) => [key, value])), revision);
      watchers.add(watcher);
    },
  };
}

/** One file for each key, written atomically, and all of them held in memory. */
export async function openFileStorage(dataDir: string, readOnly: boolean): Promise<Storage> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const unlock = readOnly ? async () => {} : await lockFolder(dataDir);
  return {
    bucket: (contract) => openBucket(join(dataDir, 'state'), contract),
    blocks: (journal) => new FileBlocks(join(dataDir, 'journals', journal)),
    close: unlock,
  };
}
