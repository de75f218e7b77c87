import { mkdir, readdir, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { randomId } from '@toolbus/secrets';

const KEEP_ALIVE_MS = 10 * 60 * 1000;
/** A host that has not touched its folder for this long was killed. Longer than a laptop sleeps. */
const ABANDONED_MS = 30 * 24 * 60 * 60 * 1000;

/**
 * Private copies of groups. A group runs from its copy, so that an edit to its folder cannot reach the version that is
 * serving, and a pinned hash holds for all that it will ever load.
 */
export class Snapshots {
  readonly #root: string;
  readonly #own: string;
  readonly #made = new Set<string>();
  readonly #timer = setInterval(
    () => void utimes(this.#own, new Date(), new Date()).catch(() => {}),
    KEEP_ALIVE_MS,
  ).unref();

  constructor(dataDir: string) {
    this.#root = join(dataDir, 'groups');
    this.#own = join(this.#root, randomId());
  }

  /** Returns a path that does not exist yet. */
  async reserve(): Promise<string> {
    if (await mkdir(this.#own, { recursive: true, mode: 0o700 })) await this.#removeAbandoned();
    const path = join(this.#own, randomId());
    this.#made.add(path);
    return path;
  }

  async removeAllBut(inUse: ReadonlySet<string | undefined>): Promise<void> {
    for (const path of this.#made) {
      if (inUse.has(path)) continue;
      this.#made.delete(path);
      await rm(path, { recursive: true, force: true });
    }
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await rm(this.#own, { recursive: true, force: true });
  }

  async #removeAbandoned(): Promise<void> {
    for (const path of (await readdir(this.#root)).map((name) => join(this.#root, name))) {
      const stats = await stat(path).catch(() => undefined);
      if (stats && Date.now() - stats.mtimeMs > ABANDONED_MS)
        await rm(path, { recursive: true, force: true });
    }
  }
}
