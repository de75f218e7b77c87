import { mkdir, readdir, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import type { Bus } from '@toolbus/bus';
import { listGroups } from '@toolbus/contracts';
import { randomId } from '@toolbus/secrets';

const SWEEP_MS = 60_000;
/** A host that is not on the bus, and has not touched its folder for this long, was killed. */
const ABANDONED_MS = 10 * SWEEP_MS;

/**
 * Private copies of groups. A group runs from its copy, so that an edit to its folder cannot reach the version that is
 * serving, and a pinned hash holds for all that it will ever load.
 */
export class Snapshots {
  readonly #root: string;
  readonly #own: string;
  readonly #made = new Set<string>();
  readonly #bus: Bus;
  readonly #timer = setInterval(() => void this.#sweep().catch(() => {}), SWEEP_MS).unref();

  constructor(dataDir: string, bus: Bus) {
    this.#bus = bus;
    this.#root = join(dataDir, 'groups');
    this.#own = join(this.#root, bus.replica);
  }

  /** Returns a path that does not exist yet. */
  async reserve(): Promise<string> {
    if (await mkdir(this.#own, { recursive: true, mode: 0o700 })) await this.#sweep();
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

  async #sweep(): Promise<void> {
    await utimes(this.#own, new Date(), new Date()).catch(() => {});
    if (!this.#bus.connected) return;
    for (const replica of await readdir(this.#root)) {
      if (this.#bus.replicas(listGroups).includes(replica)) continue;
      const path = join(this.#root, replica);
      const stats = await stat(path).catch(() => undefined);
      if (stats && Date.now() - stats.mtimeMs > ABANDONED_MS)
        await rm(path, { recursive: true, force: true });
    }
  }
}
