/**
 * A Map by number, for what comes and goes with every call. When V8 outgrows a Map's table, the old one keeps its
 * entries and points to the new, so one table in the old generation would keep every later call alive until the next
 * full collection. Here all that it keeps is an empty box.
 */
export class CallTable<Value> {
  readonly #boxes = new Map<number, { value: Value | undefined }>();

  get size(): number {
    return this.#boxes.size;
  }

  has(id: number): boolean {
    return this.#boxes.has(id);
  }

  get(id: number): Value | undefined {
    return this.#boxes.get(id)?.value;
  }

  set(id: number, value: Value): void {
    this.#boxes.set(id, { value });
  }

  delete(id: number): void {
    const box = this.#boxes.get(id);
    if (box) box.value = undefined;
    this.#boxes.delete(id);
  }

  keys(): IterableIterator<number> {
    return this.#boxes.keys();
  }

  /** Oldest first. */
  *values(): Generator<Value> {
    for (const { value } of this.#boxes.values()) if (value !== undefined) yield value;
  }
}
