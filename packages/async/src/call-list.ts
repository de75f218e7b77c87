export interface Listed<Value> {
  readonly value: Value;
  older: Listed<Value> | undefined;
  newer: Listed<Value> | undefined;
}

/** For what comes and goes with every call, and is seldom looked for. A linked list, as it has no table to keep. */
export class CallList<Value> {
  size = 0;
  #newest: Listed<Value> | undefined;

  /** Returns what `delete` takes, once. */
  add(value: Value): Listed<Value> {
    const entry = { value, older: this.#newest, newer: undefined };
    if (this.#newest) this.#newest.newer = entry;
    this.size++;
    return (this.#newest = entry);
  }

  delete(entry: Listed<Value>): void {
    const { older, newer } = entry;
    if (older) older.newer = newer;
    if (newer) newer.older = older;
    else this.#newest = older;
    // A dead entry in the old generation would otherwise keep later calls alive.
    entry.older = entry.newer = undefined;
    this.size--;
  }

  /** Oldest first. */
  values(): Value[] {
    const values = [];
    for (let entry = this.#newest; entry; entry = entry.older) values.push(entry.value);
    return values.toReversed();
  }
}
