import { appendFile, mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { queuePerKey } from '@toolbus/async';
import { hasCode, MiB } from '@toolbus/contracts';
import type { Retention, Unsubscribe } from '../bus.ts';
import { BLOCK_BYTES, type Blocks } from '../journal.ts';

const FILE_BYTES = MiB;
/** Files are dropped whole, so this is how long an entry can outlive its time. */
const FILE_MS = 24 * 60 * 60 * 1000;

interface BlockFile {
  readonly block: number;
  bytes: number;
  modifiedAt: number;
}

/** A folder of numbered JSON Lines files, each of them one block. */
export class FileBlocks implements Blocks {
  readonly maxBytes = BLOCK_BYTES;
  readonly #folder: string;
  readonly #inTurn = queuePerKey();
  readonly #followers = new Set<(lines: string) => void>();
  /** The oldest first. */
  #files: BlockFile[] | undefined;
  #lastBlock = 0;
  /** None at start and after a failed write, as the last file may then end in half a line. */
  #current: { file: BlockFile; openedAt: number } | undefined;
  #retention: Retention | undefined;

  constructor(folder: string) {
    this.#folder = folder;
  }

  append(lines: Buffer): Promise<void> {
    return this.#withFiles(async (files) => {
      const now = Date.now();
      let current = this.#current;
      if (!current || current.file.bytes >= FILE_BYTES || now - current.openedAt > FILE_MS) {
        await mkdir(this.#folder, { recursive: true, mode: 0o700 });
        current = { file: { block: ++this.#lastBlock, bytes: 0, modifiedAt: now }, openedAt: now };
        files.push(current.file);
      }
      this.#current = undefined;
      await appendFile(this.#pathOf(current.file.block), lines, { mode: 0o600, flush: true });
      current.file.bytes += lines.length;
      current.file.modifiedAt = now;
      this.#current = current;
      for (const follower of this.#followers) follower(lines.toString());
      await this.#prune(files);
    });
  }

  async *backwards(from = Infinity): AsyncIterable<{ block: number; lines: string }> {
    const files = await this.#withFiles(async (all) => all.filter(({ block }) => block <= from));
    for (const { block } of files.toReversed()) {
      const lines = await readFile(this.#pathOf(block), 'utf8').catch((error: unknown) => {
        if (hasCode(error, 'ENOENT')) return '';
        throw error;
      });
      yield { block, lines };
    }
  }

  async follow(listener: (lines: string) => void): Promise<Unsubscribe> {
    this.#followers.add(listener);
    return () => this.#followers.delete(listener);
  }

  retain(retention: Retention): Promise<void> {
    this.#retention = retention;
    return this.#withFiles((files) => this.#prune(files));
  }

  #pathOf(block: number): string {
    return join(this.#folder, `${String(block).padStart(10, '0')}.jsonl`);
  }

  #withFiles<Value>(task: (files: BlockFile[]) => Promise<Value>): Promise<Value> {
    return this.#inTurn('', async () => task((this.#files ??= await this.#survey())));
  }

  async #survey(): Promise<BlockFile[]> {
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    const names = (await readdir(this.#folder)).filter((name) => /^\d{10}\.jsonl$/.test(name)).toSorted();
    const files = await Promise.all(
      names.map(async (name) => {
        const { size, mtimeMs } = await stat(join(this.#folder, name));
        return { block: Number.parseInt(name, 10), bytes: size, modifiedAt: mtimeMs };
      }),
    );
    this.#lastBlock = files.at(-1)?.block ?? 0;
    return files;
  }

  async #prune(files: BlockFile[]): Promise<void> {
    if (!this.#retention) return;
    const { maxAgeMs, maxBytes } = this.#retention;
    let total = files.reduce((sum, { bytes }) => sum + bytes, 0);
    for (let oldest = files[0]; oldest; oldest = files[0]) {
      if (total <= maxBytes && Date.now() - oldest.modifiedAt <= maxAgeMs) return;
      await rm(this.#pathOf(oldest.block), { force: true });
      total -= oldest.bytes;
      files.shift();
      if (this.#current?.file === oldest) this.#current = undefined;
    }
  }
}
