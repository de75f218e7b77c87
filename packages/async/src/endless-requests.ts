import { setMaxListeners } from 'node:events';
import { follow, type Signal } from './signals.ts';

/** Requests that never end by themselves, such as subscriptions, and that a drain must therefore end first. */
export class EndlessRequests {
  readonly #open = new Set<AbortController>();
  #ended = false;

  /** Returns a signal that aborts with the request's own, or on `end`. */
  add(signal: Signal): AbortSignal {
    const controller = follow(signal);
    // One subscription may wait on a thousand resources.
    setMaxListeners(0, controller.signal);
    controller.signal.addEventListener('abort', () => this.#open.delete(controller));
    if (this.#ended) controller.abort();
    else if (!signal.aborted) this.#open.add(controller);
    return controller.signal;
  }

  end(): void {
    this.#ended = true;
    for (const controller of this.#open) controller.abort();
  }
}
