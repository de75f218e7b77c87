const ENCODED_TOGETHER = 64;

/**
 * Entries for a journal, as JSON Lines. They are encoded a few at a time and so soon leave the heap: storing a busy
 * moment's batch does not stall the calls behind it, and the garbage collector seldom has to move one.
 */
export class JournalBatch<Entry> {
  size = 0;
  readonly #encoded: Buffer[] = [];
  #latest: Entry[] = [];

  add(entry: Entry): void {
    this.size++;
    if (this.#latest.push(entry) === ENCODED_TOGETHER) this.#encode();
  }

  toBuffer(): Buffer {
    this.#encode();
    return Buffer.concat(this.#encoded);
  }

  #encode(): void {
    this.#encoded.push(Buffer.from(this.#latest.map((entry) => `${JSON.stringify(entry)}\n`).join('')));
    this.#latest = [];
  }
}
