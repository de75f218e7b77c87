import { JetStreamApiCodes, JetStreamApiError } from '@nats-io/jetstream';
import { type KV, type KvEntry, Kvm } from '@nats-io/kv';
import type { NatsConnection } from '@nats-io/transport-node';
import { backoffMs, deferred, pause } from '@toolbus/async';
import {
  ErrorCode,
  fromToken,
  messageOf,
  type StoreContract,
  ToolbusError,
  toToken,
} from '@toolbus/contracts';
import type { Logger } from 'pino';
import type { Bucket, BucketWatcher, Revisioned, Storage } from '../bucket.ts';
import { PagedValues, SUPERSEDED } from './paged-values.ts';

const isConflict = (error: unknown): boolean =>
  error instanceof JetStreamApiError && error.code === JetStreamApiCodes.StreamWrongLastSequence;

function storeFailure(error: unknown): never {
  if (error instanceof ToolbusError) throw error;
  throw new ToolbusError(
    ErrorCode.OutcomeUnknown,
    `NATS JetStream did not answer (${messageOf(error)}). Check that nats-server runs with JetStream on (-js).`,
  );
}

const textOf = (entry: KvEntry | null): string | undefined =>
  entry?.operation === 'PUT' ? entry.string() : undefined;

export class NatsStorage implements Storage {
  readonly #kvm: Kvm;
  readonly #log: Logger;
  readonly #values: PagedValues;
  readonly #closed = new AbortController();
  readonly #watches = new Set<{ stop(): void }>();

  constructor(nats: NatsConnection, log: Logger) {
    this.#kvm = new Kvm(nats);
    this.#log = log;
    const pageBytes = Math.min(nats.info?.max_payload ?? Infinity, 1024 * 1024) >> 1;
    this.#values = new PagedValues(() => this.#open({ name: 'pages' }), pageBytes);
  }

  async bucket(contract: StoreContract<unknown>): Promise<Bucket> {
    const kv = await this.#open(contract).catch(storeFailure);
    return {
      read: (key) => this.#read(kv, key).catch(storeFailure),
      write: (key, value, expected) => this.#write(kv, key, value, expected).catch(storeFailure),
      watch: (watcher) => this.#watchForever(contract, watcher).catch(storeFailure),
    };
  }

  /** Each watch starts again with a snapshot, since it may have missed changes. */
  reconnected(): void {
    for (const watch of this.#watches) watch.stop();
  }

  async close(): Promise<void> {
    this.#closed.abort();
    for (const watch of this.#watches) watch.stop();
  }

  #open({ name, maxAgeMs }: Pick<StoreContract<unknown>, 'name' | 'maxAgeMs'>): Promise<KV> {
    // Direct reads may be served by a follower that lags behind a write we were just told of.
    return this.#kvm.create(`toolbus-${name}`, { history: 1, ttl: maxAgeMs ?? 0, allow_direct: false });
  }

  async #valueOf(entry: KvEntry | null): Promise<unknown> {
    const text = textOf(entry);
    return text === undefined ? undefined : this.#values.decode(text);
  }

  async #read(kv: KV, key: string): Promise<Revisioned> {
    for (let seen = -1; ;) {
      const entry = await kv.get(toToken(key));
      const [value, revision] = [await this.#valueOf(entry), entry?.revision ?? 0];
      if (value !== SUPERSEDED) return { value, revision };
      if (revision === seen) throw new Error(`pages of "${key}" are missing`);
      seen = revision;
    }
  }

  async #write(kv: KV, key: string, value: unknown, expected: number): Promise<number | undefined> {
    const token = toToken(key);
    const replaced = textOf(await kv.get(token));
    const text = value === undefined ? undefined : await this.#values.encode(value);
    let revision: number;
    try {
      if (text === undefined) {
        await kv.delete(token, { previousSeq: expected });
        revision = (await kv.get(token))?.revision ?? 0;
      } else {
        revision = await kv.put(token, text, { previousSeq: expected });
      }
    } catch (error) {
      if (!isConflict(error)) throw error;
      if (text !== undefined) await this.#values.discard(text);
      return undefined;
    }
    if (replaced !== undefined) await this.#values.discard(replaced);
    return revision;
  }

  /** Fails only if the first snapshot does. */
  #watchForever(contract: StoreContract<unknown>, watcher: BucketWatcher): Promise<void> {
    const { signal } = this.#closed;
    const first = deferred();
    let failures: number | undefined;
    const onSnapshot = (): void => {
      failures = 0;
      first.resolve();
    };
    const keepWatching = async (): Promise<void> => {
      while (!signal.aborted) {
        try {
          await this.#watch(await this.#open(contract), watcher, onSnapshot);
        } catch (error) {
          if (failures === undefined) return first.reject(error);
          if (!signal.aborted)
            this.#log.warn({ store: contract.name, cause: messageOf(error) }, 'watching again');
          await pause(backoffMs(Math.min(failures++, 2)), signal);
        }
      }
    };
    void keepWatching();
    return first.promise;
  }

  async #watch(kv: KV, watcher: BucketWatcher, onSnapshot: () => void): Promise<void> {
    const { state } = (await kv.status()).streamInfo;
    const entries = await kv.watch();
    this.#watches.add(entries);
    let snapshot: Map<string, unknown> | undefined = new Map();
    const finishSnapshot = (revision: number): void => {
      if (snapshot) watcher.snapshot(snapshot, revision);
      snapshot = undefined;
      onSnapshot();
    };
    try {
      if (this.#closed.signal.aborted) return;
      if (state.messages === 0) finishSnapshot(state.last_seq);
      for await (const entry of entries) {
        const [key, value] = [fromToken(entry.key), await this.#valueOf(entry)];
        if (value === SUPERSEDED) continue;
        if (snapshot) snapshot.set(key, value);
        else watcher.change(key, value, entry.revision);
        if (snapshot && entry.delta === 0) finishSnapshot(entry.revision);
      }
    } finally {
      this.#watches.delete(entries);
      entries.stop();
    }
  }
}
