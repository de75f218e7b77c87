import { isDeepStrictEqual } from 'node:util';
import { deferred, type Signal, type Deferred, unlessAborted } from '@toolbus/async';
import type { StoreContract } from '@toolbus/contracts';
import type { Logger } from 'pino';
import type { BucketWatcher } from './bucket.ts';
import type { ChangeListener, Mirror, Unsubscribe } from './bus.ts';
import { Listeners } from './listeners.ts';
import { fromStored } from './stored-format.ts';

export class StoreMirror<Value> implements Mirror<Value>, BucketWatcher {
  readonly values = new Map<string, Value>();
  readonly #contract: StoreContract<Value>;
  readonly #log: Logger;
  readonly #listeners: Listeners<Parameters<ChangeListener<Value>>>;
  /** Listeners that are still at work, by key. */
  readonly #reactions = new Map<string, Promise<void>>();
  #revision = 0;
  #advanced: Deferred<void> | undefined;

  constructor(contract: StoreContract<Value>, log: Logger) {
    this.#contract = contract;
    this.#log = log;
    this.#listeners = new Listeners(log);
  }

  onChange(listener: ChangeListener<Value>): Unsubscribe {
    return this.#listeners.add(listener);
  }

  snapshot(values: ReadonlyMap<string, unknown>, revision: number): void {
    for (const key of new Set([...this.values.keys(), ...values.keys()])) {
      this.#set(key, fromStored(this.#contract, key, values.get(key)));
    }
    this.#advance(revision);
  }

  change(key: string, value: unknown, revision: number): void {
    try {
      this.#set(key, fromStored(this.#contract, key, value));
    } catch (error) {
      this.#log.error({ err: error }, 'a stored change was skipped');
    }
    this.#advance(revision);
  }

  /** Resolves once this copy has the revision, and its listeners have acted on the key. */
  async reached(key: string, revision: number, signal: Signal): Promise<void> {
    while (this.#revision < revision) await unlessAborted((this.#advanced ??= deferred()).promise, signal);
    await this.#reactions.get(key);
  }

  #set(key: string, value: Value | undefined): void {
    const previous = this.values.get(key);
    if (isDeepStrictEqual(value, previous)) return;
    if (value === undefined) this.values.delete(key);
    else this.values.set(key, value);
    const reaction = this.#listeners.emit(key, value, previous).finally(() => {
      if (this.#reactions.get(key) === reaction) this.#reactions.delete(key);
    });
    this.#reactions.set(key, reaction);
  }

  #advance(revision: number): void {
    this.#revision = revision;
    this.#advanced?.resolve();
    this.#advanced = undefined;
  }
}
