import { MiB } from '@toolbus/contracts';

const MARK_EVERY = MiB / 8;
const DROP_ABOVE = 4 * MiB;
const FAIL_ABOVE = 16 * MiB;
/** So that empty updates count too. */
const OVERHEAD = 64;

/**
 * Bounds the updates of one call that its requester has not yet read. The sender puts marks between them, and
 * the requester echoes each. A source cannot be paused for one slow call, since its other calls share its pipe.
 */
export class UpdateWindow {
  #sent = 0;
  #marked = 0;
  #read = 0;

  /** Beyond this, updates that the next one makes up for are dropped. */
  get isFull(): boolean {
    return this.#sent - this.#read > DROP_ABOVE;
  }

  get isOverrun(): boolean {
    return this.#sent - this.#read > FAIL_ABOVE;
  }

  /** Returns the mark to send after the update, if one is due. */
  sent(length: number): string | undefined {
    this.#sent += length + OVERHEAD;
    if (this.#sent - this.#marked < MARK_EVERY) return undefined;
    this.#marked = this.#sent;
    return String(this.#marked);
  }

  echoed(mark: number): void {
    this.#read = mark;
  }
}
