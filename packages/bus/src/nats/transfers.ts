import type { NatsConnection } from '@nats-io/transport-node';
import { unlessAborted } from '@toolbus/async';
import { Bulk, type Payload } from '@toolbus/contracts';
import { randomId } from '@toolbus/secrets';
import pLimit from 'p-limit';
import { subjects } from './subjects.ts';

const CHUNKS_IN_FLIGHT = 4;
/** Long, as a sender that is only busy must not fail the call. One that is gone aborts the pull sooner. */
const CHUNK_TIMEOUT_MS = 15_000;
const ABANDONED_AFTER_MS = 30_000;

interface Offer {
  readonly bytes: Buffer;
  readonly expiry: NodeJS.Timeout;
}

/**
 * Moves payloads that are too large for one message. The receiver pulls them, a few chunks at a time in all:
 * pushing several at once would overrun its buffer on the NATS server, which would then disconnect it.
 */
export class Transfers {
  /** Half of `max_payload`, which leaves room for headers and for the frames that share a packet. */
  readonly chunkBytes: number;
  readonly #nats: NatsConnection;
  readonly #offers = new Map<string, Offer>();
  readonly #withinBudget = pLimit(CHUNKS_IN_FLIGHT);

  constructor(nats: NatsConnection, replica: string) {
    this.#nats = nats;
    this.chunkBytes = Math.min(nats.info?.max_payload ?? Infinity, 1024 * 1024) >> 1;
    nats.subscribe(subjects.chunks(replica), {
      callback: (error, request) => {
        if (!error) request.respond(this.#chunk(request.string()));
      },
    });
  }

  /** Returns the id to announce. */
  offer(payload: Payload): string {
    const bytes = typeof payload === 'string' ? Buffer.from(payload) : payload.toBuffer();
    const id = `${randomId()}:${bytes.length}:${this.chunkBytes}`;
    this.#offers.set(id, {
      bytes,
      expiry: setTimeout(() => this.#offers.delete(id), ABANDONED_AFTER_MS).unref(),
    });
    return id;
  }

  async pull(replica: string, id: string, lost: AbortSignal): Promise<Payload> {
    const [, size = 0, chunkBytes = size] = id.split(':').map(Number);
    const bytes = Buffer.allocUnsafe(size);
    let asked = 0;
    // Each takes its offset only as its turn comes, so the sender gets the asks in order, and can let go after the last.
    const pullNext = async (): Promise<void> => {
      const offset = asked;
      if (offset >= size) return;
      asked += chunkBytes;
      const chunk = this.#nats.request(subjects.chunks(replica), `${id} ${offset}`, {
        timeout: CHUNK_TIMEOUT_MS,
      });
      const { data } = await unlessAborted(chunk, lost);
      if (data.length !== Math.min(chunkBytes, size - offset))
        throw new Error('The sender no longer has the payload.');
      bytes.set(data, offset);
    };
    const keepPulling = async (): Promise<void> => {
      // oxlint-disable-next-line no-unmodified-loop-condition -- `pullNext` changes it
      while (asked < size) await this.#withinBudget(pullNext);
    };
    await Promise.all(Array.from({ length: CHUNKS_IN_FLIGHT }, keepPulling));
    return new Bulk([bytes]);
  }

  #chunk(ask: string): Uint8Array {
    const [id = '', offset] = ask.split(' ');
    const offer = this.#offers.get(id);
    if (!offer) return new Uint8Array();
    const end = Number(offset) + this.chunkBytes;
    if (end < offer.bytes.length) {
      offer.expiry.refresh();
    } else {
      clearTimeout(offer.expiry);
      this.#offers.delete(id);
    }
    return offer.bytes.subarray(Number(offset), end);
  }
}
