import { type CallMinute, HISTORY_MINUTES } from '@toolbus/contracts';

const MINUTE_MS = 60_000;

/** The last hour's calls, by the minute in which they ended. */
export class CallHistory {
  readonly #minutes: CallMinute[] = [];

  add(isError: boolean, seconds: number): void {
    const minute = Math.floor(Date.now() / MINUTE_MS);
    let current = this.#minutes.at(-1);
    if (current?.minute !== minute) {
      current = { minute, calls: 0, errors: 0, seconds: 0 };
      if (this.#minutes.push(current) > HISTORY_MINUTES) this.#minutes.shift();
    }
    current.calls++;
    current.seconds += seconds;
    if (isError) current.errors++;
  }

  /** Only those that had calls. */
  minutes(): CallMinute[] {
    return this.#minutes.map((minute) => ({ ...minute }));
  }
}
