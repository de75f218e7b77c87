import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { cancelled } from '@toolbus/contracts';

/** Doubles from 250 ms to 30 s. The jitter keeps replicas from retrying in step. */
export const backoffMs = (failures: number): number =>
  Math.round(Math.min(250 * 2 ** failures, 30_000) * (0.8 + Math.random() * 0.4));

/** Waits, and ends early without an error when the signal aborts. */
export const pause = (ms: number, signal?: AbortSignal): Promise<void> =>
  sleep(ms, undefined, { signal }).catch(() => {});

export const aborted = (signal: AbortSignal): Promise<void> =>
  new Promise((resolve) => {
    if (signal.aborted) resolve();
    else signal.addEventListener('abort', () => resolve(), { once: true });
  });

/** Stops waiting for the promise when the signal aborts. The work behind it goes on. */
export function unlessAborted<Value>(promise: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(cancelled());
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort, { once: true });
    promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/** The promise's value, or undefined if it takes longer than this. */
export async function within<Value>(ms: number, promise: Promise<Value>): Promise<Value | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), ms);
  });
  try {
    return await Promise.race([promise, late]);
  } finally {
    clearTimeout(timer);
  }
}

export interface Deferred<Value> {
  readonly promise: Promise<Value>;
  readonly resolve: (value: Value) => void;
  readonly reject: (error: unknown) => void;
}

/** `Promise.withResolvers`, which Node 20 lacks. */
export function deferred<Value = void>(): Deferred<Value> {
  let resolve!: Deferred<Value>['resolve'];
  let reject!: Deferred<Value>['reject'];
  const promise = new Promise<Value>((onValue, onError) => {
    resolve = onValue;
    reject = onError;
  });
  return { promise, resolve, reject };
}

/**
 * Runs `work` one at a time. Calls made during a run share the next one,
 * so each returned promise stands for a run that began after the call.
 */
export function coalesced(work: () => Promise<void>): () => Promise<void> {
  let last: Promise<unknown> = Promise.resolve();
  let next: Promise<void> | undefined;
  return () => {
    next ??= last.then(() => {
      next = undefined;
      return work();
    });
    last = next.catch(() => {});
    return next;
  };
}

/** Runs tasks that share a key in the order given, and others side by side. */
export function queuePerKey(): <Value>(key: string, task: () => Promise<Value>) => Promise<Value> {
  const tails = new Map<string, Promise<unknown>>();
  return (key, task) => {
    const result = (tails.get(key) ?? Promise.resolve()).then(task);
    const tail = result
      .catch(() => {})
      .finally(() => {
        if (tails.get(key) === tail) tails.delete(key);
      });
    tails.set(key, tail);
    return result;
  };
}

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
