import { JetStreamApiCodes, JetStreamApiError, type JetStreamManager } from '@nats-io/jetstream';
import { nanos, type NatsConnection } from '@nats-io/transport-node';
import { MiB } from '@toolbus/contracts';
import type { Retention, Unsubscribe } from '../bus.ts';
import { BLOCK_BYTES, type Blocks } from '../journal.ts';
import type { JetStreamAccess } from './jetstream-access.ts';

const READ_AHEAD = 16;
const DUPLICATE_WINDOW_MS = 120_000;
const HEADER_BYTES = 1024;

/** A JetStream stream, in which each message is one block. */
export class StreamBlocks implements Blocks {
  readonly maxBytes: number;
  readonly #nats: NatsConnection;
  readonly #jetStream: JetStreamAccess;
  readonly #stream: string;
  readonly #subject: string;
  #opened: Promise<JetStreamManager> | undefined;

  constructor(nats: NatsConnection, jetStream: JetStreamAccess, journal: string) {
    this.#nats = nats;
    this.#jetStream = jetStream;
    this.#stream = `toolbus-${journal}`;
    this.#subject = `toolbus.journal.${journal}`;
    this.maxBytes = Math.min((nats.info?.max_payload ?? MiB) - HEADER_BYTES, BLOCK_BYTES);
  }

  async append(lines: Buffer, id: string): Promise<void> {
    await this.#withStream(() => this.#jetStream.client.publish(this.#subject, lines, { msgID: id }));
  }

  async *backwards(from = Infinity): AsyncIterable<{ block: number; lines: string }> {
    const { state } = await this.#withStream(({ streams }) => streams.info(this.#stream));
    const oldest = Math.max(state.first_seq, 1);
    for (let newest = Math.min(from, state.last_seq); newest >= oldest; newest -= READ_AHEAD) {
      const blocks = Array.from({ length: Math.min(READ_AHEAD, newest - oldest + 1) }, (_, n) => newest - n);
      yield* await Promise.all(blocks.map(async (block) => ({ block, lines: await this.#read(block) })));
    }
  }

  async follow(listener: (lines: string) => void): Promise<Unsubscribe> {
    // First, or a writer whose stream is missing would wait for this subscription to answer.
    await this.#withStream(async () => {});
    const subscription = this.#nats.subscribe(this.#subject, {
      callback: (error, message) => (error ? undefined : listener(message.string())),
    });
    await this.#nats.flush().catch(() => {});
    return () => subscription.unsubscribe();
  }

  async retain({ maxAgeMs, maxBytes }: Retention): Promise<void> {
    await this.#withStream(({ streams }) =>
      streams.update(this.#stream, {
        max_age: nanos(maxAgeMs),
        max_bytes: maxBytes,
        duplicate_window: nanos(Math.min(maxAgeMs, DUPLICATE_WINDOW_MS)),
      }),
    );
  }

  async #read(seq: number): Promise<string> {
    const message = await this.#withStream(({ streams }) => streams.getMessage(this.#stream, { seq }));
    return message?.string() ?? '';
  }

  /** After a failure it looks for the stream again, as the server may have come back without it. */
  #withStream<Value>(task: (manager: JetStreamManager) => Promise<Value>): Promise<Value> {
    return this.#jetStream.patiently(async () => {
      try {
        return await task(await (this.#opened ??= this.#open()));
      } catch (error) {
        this.#opened = undefined;
        throw error;
      }
    });
  }

  async #open(): Promise<JetStreamManager> {
    const manager = await this.#jetStream.client.jetstreamManager(false);
    const exists = (): Promise<boolean> =>
      manager.streams.info(this.#stream).then(
        () => true,
        (error: unknown) => {
          if (error instanceof JetStreamApiError && error.code === JetStreamApiCodes.StreamNotFound)
            return false;
          throw error;
        },
      );
    if (await exists()) {
      await this.#jetStream.replicate(this.#stream);
      return manager;
    }
    await manager.streams
      .add({ name: this.#stream, subjects: [this.#subject], num_replicas: this.#jetStream.replicas })
      .catch(async (error: unknown) => {
        // Another replica may have made it, and set its retention, in the meantime.
        if (!(await exists())) throw error;
      });
    return manager;
  }
}
