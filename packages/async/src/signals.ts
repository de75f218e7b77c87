/** As much of an `AbortSignal` as the path of a call uses. Any `AbortSignal` is one. */
export interface Signal {
  readonly aborted: boolean;
  addEventListener(type: 'abort', listener: () => void): void;
  removeEventListener(type: 'abort', listener: () => void): void;
}

/** The signal of one call. An `AbortController` for each would take an eighth of a call's time on Node 20. */
export class CallSignal implements Signal {
  aborted = false;
  readonly #listeners: (() => void)[] = [];

  addEventListener(_: 'abort', listener: () => void): void {
    if (!this.aborted) this.#listeners.push(listener);
  }

  removeEventListener(_: 'abort', listener: () => void): void {
    const index = this.#listeners.indexOf(listener);
    if (index !== -1) this.#listeners.splice(index, 1);
  }

  abort(): void {
    this.aborted = true;
    // One by one, as a listener may remove a later one.
    for (let listener; (listener = this.#listeners.shift());) listener();
  }
}

/** A controller that also aborts with `signal`, and stops listening to it once it has aborted. */
export function follow(signal: Signal): AbortController {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  signal.addEventListener('abort', abort);
  controller.signal.addEventListener('abort', () => signal.removeEventListener('abort', abort));
  if (signal.aborted) abort();
  return controller;
}
