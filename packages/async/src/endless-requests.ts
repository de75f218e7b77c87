import { setMaxListeners } from 'node:events';

/** Requests that never end by themselves, such as subscriptions, and that a drain must therefore end first. */
export class EndlessRequests {
  readonly #open = new Set<AbortController>();
  #ended = false;

  /** Returns a signal that aborts with the request's own, or on `end`. */
  add(signal: AbortSignal): AbortSignal {
    const controller = new AbortController();
    // One subscription may wait on a thousand resources.
    setMaxListeners(0, controller.signal);
    if (this.#ended || signal.aborted) controller.abort();
    else this.#open.add(controller);
    const abort = (): void => {
      this.#open.delete(controller);
      controller.abort();
    };
    signal.addEventListener('abort', abort, { signal: controller.signal });
    return controller.signal;
  }

  end(): void {
    this.#ended = true;
    for (const controller of this.#open) controller.abort();
    this.#open.clear();
  }
}
