import type { NatsConnection } from '@nats-io/transport-node';
import { unlessAborted } from '@toolbus/async';
import { Bulk, type Payload } from '@toolbus/contracts';
import pLimit, { type LimitFunction } from 'p-limit';
import { subjects } from './subjects.ts';

/** A share of the whole, so that a frozen peer cannot hold up what the others send. */
const CHUNKS_FROM_ONE = 4;
const CHUNKS_IN_ALL = 16;
/** Long, as a sender that is only busy must not fail the call. One that is gone stops the pull sooner. */
const CHUNK_TIMEOUT_MS = 15_000;

export const chunkBudget = (): LimitFunction => pLimit(CHUNKS_IN_ALL);

function sizesOf(offer: string): { size: number; chunkBytes: number } {
  const [, size, chunkBytes] = offer.split(':');
  return { size: Number(size), chunkBytes: Number(chunkBytes) };
}

/** Fetches what one peer has on offer, a few chunks at a time. */
export class Puller {
  readonly #nats: NatsConnection;
  readonly #subject: string;
  readonly #withinBudget: LimitFunction;
  readonly #withinShare = pLimit(CHUNKS_FROM_ONE);
  readonly #stopped = new AbortController();

  constructor(nats: NatsConnection, peer: string, budget: LimitFunction) {
    this.#nats = nats;
    this.#subject = subjects.chunks(peer);
    this.#withinBudget = budget;
  }

  async pull(offer: string): Promise<Payload> {
    const { size, chunkBytes } = sizesOf(offer);
    const bytes = Buffer.allocUnsafe(size);
    let asked = 0;
    // Each takes its offset only as its turn comes, so the sender gets the asks in order, and can let go after the last.
    const pullNext = async (): Promise<void> => {
      const offset = asked;
      if (offset >= size) return;
      asked += chunkBytes;
      const chunk = await this.#ask(offer, offset);
      if (chunk.length !== Math.min(chunkBytes, size - offset))
        throw new Error('The sender no longer has the payload.');
      bytes.set(chunk, offset);
    };
    const keepPulling = async (): Promise<void> => {
      // oxlint-disable-next-line no-unmodified-loop-condition -- `pullNext` changes it
      while (asked < size) await this.#withinShare(() => this.#withinBudget(pullNext));
    };
    await Promise.all(Array.from({ length: CHUNKS_FROM_ONE }, keepPulling));
    return new Bulk([bytes]);
  }

  /** Asks for what follows the end, so that the sender lets go of it. */
  decline(offer: string): void {
    this.#nats.publish(this.#subject, `${offer} ${sizesOf(offer).size}`);
  }

  stop(): void {
    this.#stopped.abort();
  }

  async #ask(offer: string, offset: number): Promise<Uint8Array> {
    const { signal } = this.#stopped;
    signal.throwIfAborted();
    const chunk = this.#nats.request(this.#subject, `${offer} ${offset}`, { timeout: CHUNK_TIMEOUT_MS });
    return (await unlessAborted(chunk, signal)).data;
  }
}
