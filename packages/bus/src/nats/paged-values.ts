import type { KV } from '@nats-io/kv';
import { MiB } from '@toolbus/contracts';
import { randomId } from '@toolbus/secrets';
import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import { textOf } from './packets.ts';

const Pointer = z.object({ pages: z.array(z.string()) });
const POINTER_START = '{"pages":';

export const SUPERSEDED = Symbol('superseded');

const pagesOf = (text: string): string[] =>
  text.startsWith(POINTER_START) ? Pointer.parse(JSON.parse(text)).pages : [];

/** Keeps stored values under NATS's message size: a large one becomes pages, and a pointer that is written last. */
export class PagedValues {
  readonly #pages: () => Promise<KV>;
  readonly #pageBytes: number;
  /** By pointer, as pages never change. A writer would otherwise fetch them for its mirror, and again for its next write. */
  readonly #written = new LRUCache<string, { value: unknown }>({ maxSize: 64 * MiB });

  constructor(pages: () => Promise<KV>, pageBytes: number) {
    this.#pages = pages;
    this.#pageBytes = pageBytes;
  }

  /** The text to store under the value's key. */
  async encode(value: unknown): Promise<string> {
    const text = JSON.stringify(value);
    if (Buffer.byteLength(text) <= this.#pageBytes) return text;
    const [kv, bytes] = [await this.#pages(), Buffer.from(text)];
    const pages: string[] = [];
    for (let offset = 0; offset < bytes.length; offset += this.#pageBytes) {
      const page = randomId();
      await kv.put(page, bytes.subarray(offset, offset + this.#pageBytes));
      pages.push(page);
    }
    const pointer = JSON.stringify({ pages });
    this.#written.set(pointer, { value }, { size: bytes.length });
    return pointer;
  }

  /** `SUPERSEDED` when a newer write has removed the pages. */
  async decode(text: string): Promise<unknown> {
    if (!text.startsWith(POINTER_START)) return JSON.parse(text);
    const written = this.#written.get(text);
    if (written) return written.value;
    const kv = await this.#pages();
    const chunks: Uint8Array[] = [];
    for (const page of pagesOf(text)) {
      const entry = await kv.get(page);
      if (entry?.operation !== 'PUT') return SUPERSEDED;
      chunks.push(entry.value);
    }
    return JSON.parse(textOf(Buffer.concat(chunks)));
  }

  async discard(text: string): Promise<void> {
    this.#written.delete(text);
    for (const page of pagesOf(text)) await (await this.#pages()).purge(page);
  }
}
