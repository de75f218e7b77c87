import { type KV, type KvEntry, Kvm } from '@nats-io/kv';
import type { NatsConnection } from '@nats-io/transport-node';
import { backoffMs, deferred, pause } from '@toolbus/async';
import { fromToken, messageOf, type StoreContract, toToken } from '@toolbus/contracts';
import type { Logger } from 'pino';
import type { Bucket, BucketWatcher, Revisioned, Storage } from '../bucket.ts';
import type { Blocks } from '../journal.ts';
import { writeOnce } from './conditional-write.ts';
import type { JetStreamAccess } from './jetstream-access.ts';
import { PagedValues, SUPERSEDED } from './paged-values.ts';
import { StreamBlocks } from './stream-blocks.ts';
import { subjects } from './subjects.ts';

/** A watch that has been told of a write, and then gets nothing for this long, has lost its server. */
const STALLED_MS = 1000;

const bucketName = (store: string): string => `toolbus-${store}`;

const textOf = (entry: KvEntry | null): string | undefined =>
  entry?.operation === 'PUT' ? entry.string() : undefined;

/**
 * Tells when a snapshot is whole. The server's count of pending messages cannot: it stays too high when a key is
 * overwritten meanwhile. Such a key moves to the end of the stream, so the end is read again on reaching it.
 */
function catchingUp(kv: KV, lastRevision: number): (reached: number) => Promise<boolean> {
  let rereads = 3;
  return async (reached) => {
    if (reached >= lastRevision && rereads-- > 0)
      lastRevision = (await kv.status()).streamInfo.state.last_seq;
    return reached >= lastRevision;
  };
}

export class NatsStorage implements Storage {
  readonly #nats: NatsConnection;
  readonly #jetStream: JetStreamAccess;
  readonly #log: Logger;
  readonly #values: PagedValues;
  readonly #watches = new Set<{ stop(): void }>();
  #pages: KV | undefined;

  constructor(nats: NatsConnection, jetStream: JetStreamAccess, log: Logger) {
    this.#nats = nats;
    this.#jetStream = jetStream;
    this.#log = log;
    const pageBytes = Math.min(nats.info?.max_payload ?? Infinity, 1024 * 1024) >> 1;
    this.#values = new PagedValues(
      async () => (this.#pages ??= await this.#open({ name: 'pages' })),
      pageBytes,
    );
  }

  async bucket(contract: StoreContract<unknown>): Promise<Bucket> {
    const kv = await this.#jetStream.patiently(() => this.#open(contract));
    return {
      read: (key) => this.#jetStream.patiently(() => this.#read(kv, key)),
      write: async (key, value, expected) => {
        const revision = await this.#write(kv, bucketName(contract.name), toToken(key), value, expected);
        if (revision !== undefined && !this.#nats.isClosed())
          this.#nats.publish(subjects.written(contract.name), String(revision));
        return revision;
      },
      watch: (watcher) => this.#jetStream.patiently(() => this.#watchForever(contract, watcher)),
    };
  }

  blocks(journal: string): Blocks {
    return new StreamBlocks(this.#nats, this.#jetStream, journal);
  }

  /** Each watch starts again with a snapshot, since it may have missed changes. */
  reconnected(): void {
    this.#pages = undefined;
    for (const watch of this.#watches) watch.stop();
  }

  async close(): Promise<void> {
    this.#jetStream.close();
    for (const watch of this.#watches) watch.stop();
  }

  async #open({ name, maxAgeMs }: Pick<StoreContract<unknown>, 'name' | 'maxAgeMs'>): Promise<KV> {
    const { client, replicas } = this.#jetStream;
    // Direct reads may be served by a follower that lags behind a write we were just told of.
    const options = { history: 1, ttl: maxAgeMs ?? 0, allow_direct: false, replicas };
    const kv = await new Kvm(client).create(bucketName(name), options);
    if (replicas > 1) await this.#jetStream.replicate(`KV_${bucketName(name)}`);
    return kv;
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

  async #write(
    kv: KV,
    bucket: string,
    token: string,
    value: unknown,
    expected: number,
  ): Promise<number | undefined> {
    const jetStream = this.#jetStream;
    const replaced = textOf(await jetStream.patiently(() => kv.get(token)));
    const text =
      value === undefined ? undefined : await jetStream.patiently(() => this.#values.encode(value));
    const revision = await writeOnce(jetStream, { bucket, key: token, text, expected });
    // Pages that stay behind only take room.
    const unused = revision === undefined ? text : replaced;
    if (unused !== undefined) await this.#values.discard(unused).catch(() => {});
    return revision;
  }

  /** Fails only if the first snapshot does. */
  #watchForever(contract: StoreContract<unknown>, watcher: BucketWatcher): Promise<void> {
    const signal = this.#jetStream.closed;
    const first = deferred();
    let failures: number | undefined;
    const onSnapshot = (): void => {
      failures = 0;
      first.resolve();
    };
    const keepWatching = async (): Promise<void> => {
      while (!signal.aborted) {
        try {
          await this.#watch(contract, watcher, onSnapshot);
        } catch (error) {
          if (failures === undefined) return first.reject(error);
          if (!signal.aborted)
            this.#log.warn({ store: contract.name, cause: messageOf(error) }, 'watching again');
          await pause(backoffMs(Math.min(failures++, 1)), signal);
        }
      }
    };
    void keepWatching();
    return first.promise;
  }

  async #watch(
    contract: StoreContract<unknown>,
    watcher: BucketWatcher,
    onSnapshot: () => void,
  ): Promise<void> {
    const kv = await this.#open(contract);
    const { state } = (await kv.status()).streamInfo;
    const entries = await kv.watch();
    this.#watches.add(entries);
    let snapshot: Map<string, unknown> | undefined = new Map();
    const finishSnapshot = (revision: number): void => {
      if (snapshot) watcher.snapshot(snapshot, revision);
      snapshot = undefined;
      onSnapshot();
    };
    let reached = state.messages === 0 ? state.last_seq : 0;
    const isCaughtUp = catchingUp(kv, state.last_seq);
    // What it waits for may have expired meanwhile.
    const silence = setTimeout(() => snapshot && entries.stop(), 2 * STALLED_MS).unref();
    // One server feeds a watch. If that one dies, the client takes 15 s to notice by itself.
    const writes = this.#nats.subscribe(subjects.written(contract.name), {
      callback: (error, message) => {
        const before = reached;
        if (error || Number(message.string()) <= before) return;
        setTimeout(() => reached === before && !snapshot && entries.stop(), STALLED_MS).unref();
      },
    });
    try {
      if (this.#jetStream.closed.aborted) return;
      if (state.messages === 0) finishSnapshot(state.last_seq);
      for await (const entry of entries) {
        reached = entry.revision;
        const [key, value] = [fromToken(entry.key), await this.#valueOf(entry)];
        if (value !== SUPERSEDED && snapshot) snapshot.set(key, value);
        else if (value !== SUPERSEDED) watcher.change(key, value, entry.revision);
        if (snapshot) silence.refresh();
        if (snapshot && (await isCaughtUp(reached))) finishSnapshot(reached);
      }
    } finally {
      clearTimeout(silence);
      writes.unsubscribe();
      this.#watches.delete(entries);
      entries.stop();
    }
  }
}
