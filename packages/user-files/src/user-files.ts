import { randomUUID } from 'node:crypto';
import { constants, type Stats } from 'node:fs';
import { lstat, mkdir, open, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { queuePerKey } from '@toolbus/async';
import { ErrorCode, type FileSettings, hasCode, MiB, ToolbusError } from '@toolbus/contracts';
import { type FileName, mimeTypeOf, nameIn, uniqueName } from './names.ts';
import { CACHE, folderOf, volumeOf } from './volume.ts';

const DAY_MS = 86_400_000;
const DRAFT = '.draft-';

export interface SavedFile {
  /** Relative to the volume: `crawl_cache/<user>/<name>`. */
  readonly path: string;
  readonly size: number;
  readonly mimeType: string;
  readonly savedAt: Date;
}

const describe = (user: string, name: string, { size, mtime }: Pick<Stats, 'size' | 'mtime'>): SavedFile => ({
  path: `${CACHE}/${user}/${name}`,
  size,
  mimeType: mimeTypeOf(name),
  savedAt: mtime,
});

export const noSuchFile = (path: string, { keepDays }: FileSettings): ToolbusError =>
  new ToolbusError(
    ErrorCode.NotFound,
    `You have no saved file "${path.slice(0, 300)}". Files are kept for ${keepDays} days.`,
  );

function ifMissing<Value>(value: Value): (error: unknown) => Value {
  return (error) => {
    if (['ENOENT', 'ENAMETOOLONG'].some((code) => hasCode(error, code))) return value;
    throw error;
  };
}

/** Each user's files on the shared volume. The folders are the only state, so any replica can use them. */
export class UserFiles {
  readonly #dataDir: string;
  readonly #settings: () => FileSettings;
  readonly #inTurn = queuePerKey();
  /** By folder and name, so that a save looks only at the files that are new since the last. */
  readonly #known = new Map<string, Map<string, Stats>>();
  /** By folder and name: the sizes of the files being written. */
  readonly #writing = new Map<string, Map<string, number>>();

  constructor(dataDir: string, settings: () => FileSettings) {
    this.#dataDir = dataDir;
    this.#settings = settings;
  }

  /** Appears whole or not at all, under a name of its own. A full quota refuses it. */
  async save(user: string, wanted: FileName, data: string | Uint8Array): Promise<SavedFile> {
    const [folder, name, size] = [this.#folder(user), uniqueName(wanted), Buffer.byteLength(data)];
    const draft = join(folder, DRAFT + randomUUID());
    const writing = this.#writing.get(folder) ?? new Map<string, number>();
    this.#writing.set(folder, writing);
    await this.#inTurn(folder, async () => {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await this.#checkQuota(folder, writing, size);
      writing.set(name, size);
    });
    try {
      await writeFile(draft, data, { flag: 'wx', flush: true });
      await rename(draft, join(folder, name));
    } catch (error) {
      await rm(draft, { force: true });
      throw error;
    } finally {
      writing.delete(name);
    }
    return describe(user, name, { size, mtime: new Date() });
  }

  /** Another user's file, an expired one and one that never was are all the same `NotFound`. */
  async find(user: string, path: string): Promise<SavedFile & { readonly location: string }> {
    const name = nameIn(user, path);
    const location = join(this.#folder(user), name ?? '');
    const stats = name === undefined ? undefined : await lstat(location).catch(ifMissing(undefined));
    if (name !== undefined && stats && this.#isKept(name, stats))
      return { ...describe(user, name, stats), location };
    throw noSuchFile(path, this.#settings());
  }

  /** Up to `length` bytes from `offset`. */
  async read(
    user: string,
    path: string,
    offset = 0,
    length = Infinity,
  ): Promise<SavedFile & { bytes: Buffer }> {
    const { location, ...file } = await this.find(user, path);
    // A server that was given the folder can put links in it.
    const handle = await open(location, constants.O_RDONLY | constants.O_NOFOLLOW);
    try {
      const buffer = Buffer.alloc(Math.max(0, Math.min(length, file.size - offset)));
      const { bytesRead } = await handle.read({ buffer, position: offset });
      return { ...file, bytes: buffer.subarray(0, bytesRead) };
    } finally {
      await handle.close();
    }
  }

  /** Newest first. */
  async list(user: string): Promise<SavedFile[]> {
    return [...(await this.#scan(this.#folder(user)))]
      .filter(([name, stats]) => this.#isKept(name, stats))
      .toSorted(([, a], [, b]) => b.mtimeMs - a.mtimeMs)
      .map(([name, stats]) => describe(user, name, stats));
  }

  async delete(user: string, path: string): Promise<void> {
    await rm((await this.find(user, path)).location, { force: true });
  }

  /** Deletes what has expired, and the drafts that a crash left. */
  async sweep(): Promise<void> {
    const cache = this.#folder('');
    for (const user of await readdir(cache, { withFileTypes: true }).catch(ifMissing([]))) {
      if (!user.isDirectory()) continue;
      const folder = join(cache, user.name);
      for (const [name, stats] of await this.#scan(folder)) {
        const days = name.startsWith(DRAFT) ? 1 : this.#settings().keepDays;
        if (stats.isFile() && isOlder(stats, days)) await rm(join(folder, name), { force: true });
      }
    }
    this.#known.clear();
  }

  #folder(user: string): string {
    return folderOf(volumeOf(this.#dataDir, this.#settings()), user);
  }

  #isKept(name: string, stats: Stats): boolean {
    return stats.isFile() && !name.startsWith('.') && !isOlder(stats, this.#settings().keepDays);
  }

  async #scan(folder: string, known?: ReadonlyMap<string, Stats>): Promise<Map<string, Stats>> {
    const found = new Map<string, Stats>();
    for (const name of await readdir(folder).catch(ifMissing([]))) {
      const stats = known?.get(name) ?? (await lstat(join(folder, name)).catch(ifMissing(undefined)));
      if (stats) found.set(name, stats);
    }
    return found;
  }

  async #checkQuota(folder: string, writing: ReadonlyMap<string, number>, size: number): Promise<void> {
    // Copied first, so that a file which lands during the scan is counted, and only once.
    const sizes = new Map(writing);
    const found = await this.#scan(folder, this.#known.get(folder));
    this.#known.set(folder, found);
    for (const [name, stats] of found) if (this.#isKept(name, stats)) sizes.set(name, stats.size);
    const used = [...sizes.values()].reduce((sum, each) => sum + each, 0);
    const { quotaMiB } = this.#settings();
    if (used + size <= quotaMiB * MiB) return;
    throw new ToolbusError(
      ErrorCode.TooLarge,
      `Your saved files take ${used} bytes, and ${size} more would pass your quota of ${quotaMiB} MiB. Delete some, or have "files.quotaMiB" raised.`,
    );
  }
}

const isOlder = ({ mtimeMs }: Stats, days: number): boolean => Date.now() - mtimeMs > days * DAY_MS;
