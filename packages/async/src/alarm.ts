/** Deadlines this close together are met by one ring, so that many of them cost few. */
const MIN_WAIT_MS = 10;

/**
 * One timer for many deadlines, most of which never come. It rings at the earliest that it was given, whether or
 * not that still matters, and must then be given those that are left.
 */
export class Alarm {
  readonly #ring: () => void;
  #ringsAt = Infinity;
  #timer: NodeJS.Timeout | undefined;

  constructor(ring: () => void) {
    this.#ring = ring;
  }

  /** On the clock of `performance.now()`. */
  ringBy(deadline: number): void {
    if (deadline >= this.#ringsAt) return;
    this.clear();
    this.#ringsAt = deadline;
    this.#timer = setTimeout(
      () => {
        this.#ringsAt = Infinity;
        this.#ring();
      },
      Math.max(deadline - performance.now(), MIN_WAIT_MS),
    );
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#ringsAt = Infinity;
  }
}
