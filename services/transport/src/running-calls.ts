import type { JsonText } from '@toolbus/contracts';

/** Calls under way that a client can cancel by id. A careless client may use one id for several. */
export class RunningCalls {
  readonly #byOwner = new Map<string, Map<AbortController, JsonText>>();

  add(owner: string, id: JsonText): AbortController {
    const controller = new AbortController();
    const calls = this.#byOwner.get(owner) ?? new Map<AbortController, JsonText>();
    this.#byOwner.set(owner, calls.set(controller, id));
    return controller;
  }

  remove(owner: string, controller: AbortController): void {
    const calls = this.#byOwner.get(owner);
    calls?.delete(controller);
    if (calls?.size === 0) this.#byOwner.delete(owner);
  }

  /** Cancels the oldest call with that id, and says whether there was one. */
  cancel(owner: string, id: JsonText): boolean {
    for (const [controller, callId] of this.#byOwner.get(owner) ?? []) {
      if (callId !== id || controller.signal.aborted) continue;
      controller.abort();
      return true;
    }
    return false;
  }

  cancelAll(owner: string): void {
    for (const controller of this.#byOwner.get(owner)?.keys() ?? []) controller.abort();
  }
}
