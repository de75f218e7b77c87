import { CallList, type CallSignal, type Listed } from '@toolbus/async';
import type { JsonText } from '@toolbus/contracts';

interface RunningCall {
  readonly owner: string;
  readonly id: JsonText;
  readonly signal: CallSignal;
}

/** Calls under way that a client can cancel by id. A careless client may use one id for several. */
export class RunningCalls {
  readonly #calls = new CallList<RunningCall>();

  /** Returns what `remove` takes. */
  add(owner: string, id: JsonText, signal: CallSignal): Listed<RunningCall> {
    return this.#calls.add({ owner, id, signal });
  }

  remove(entry: Listed<RunningCall>): void {
    this.#calls.delete(entry);
  }

  /** Cancels the oldest call with that id, and says whether there was one. */
  cancel(owner: string, id: JsonText): boolean {
    for (const call of this.#calls.values()) {
      if (call.owner !== owner || call.id !== id || call.signal.aborted) continue;
      call.signal.abort();
      return true;
    }
    return false;
  }

  cancelAll(owner: string): void {
    for (const call of this.#calls.values()) if (call.owner === owner) call.signal.abort();
  }
}
