import type { Logger } from 'pino';
import type { Unsubscribe } from './bus.ts';

/** A set of listeners in which one that fails harms neither the others nor the sender. */
export class Listeners<Args extends unknown[]> {
  readonly #listeners = new Set<(...args: Args) => void | Promise<void>>();
  readonly #log: Logger;

  constructor(log: Logger) {
    this.#log = log;
  }

  add(listener: (...args: Args) => void | Promise<void>): Unsubscribe {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Calls each listener at once, and resolves when all have finished. */
  async emit(...args: Args): Promise<void> {
    const calls = Array.from(this.#listeners).map(async (listener) => listener(...args));
    for (const call of await Promise.allSettled(calls)) {
      if (call.status === 'rejected') this.#log.error({ err: call.reason }, 'a listener failed');
    }
  }
}

/** Holds one value for each contract. The contract's type decides the value's, which a Map cannot express. */
export class ByContract {
  readonly #values = new Map<string, unknown>();

  // oxlint-disable-next-line typescript/no-unnecessary-type-parameters
  get<Value>(key: string): Value | undefined {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion
    return this.#values.get(key) as Value | undefined;
  }

  obtain<Value>(key: string, create: () => Value): Value {
    const value = this.get<Value>(key) ?? create();
    this.#values.set(key, value);
    return value;
  }

  delete(key: string): void {
    this.#values.delete(key);
  }

  keys(): string[] {
    return [...this.#values.keys()];
  }
}
