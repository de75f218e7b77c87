import type { NatsConnection } from '@nats-io/transport-node';
import { deferred, type Deferred } from '@toolbus/async';
import type { Payload } from '@toolbus/contracts';
import { randomId } from '@toolbus/secrets';
import { subjects } from './subjects.ts';

const ABANDONED_AFTER_MS = 30_000;

interface Offer {
  readonly bytes: Buffer;
  readonly peer: string;
  readonly expiry: NodeJS.Timeout;
}

/**
 * Payloads that are too large for one message, kept until their receiver has pulled them. Pushing several at once
 * would overrun its buffer on the NATS server, which would then disconnect it.
 */
export class Offers {
  /** Half of `max_payload`, which leaves room for headers and for the frames that share a packet. */
  readonly chunkBytes: number;
  readonly #open = new Map<string, Offer>();
  #allTaken: Deferred<void> | undefined;

  constructor(nats: NatsConnection, replica: string) {
    this.chunkBytes = Math.min(nats.info?.max_payload ?? Infinity, 1024 * 1024) >> 1;
    nats.subscribe(subjects.chunks(replica), {
      callback: (error, request) => {
        if (!error) request.respond(this.#chunk(request.string()));
      },
    });
  }

  /** Returns the id to announce. */
  add(payload: Payload, peer: string): string {
    const bytes = typeof payload === 'string' ? Buffer.from(payload) : payload.toBuffer();
    const id = `${randomId()}:${bytes.length}:${this.chunkBytes}`;
    const expiry = setTimeout(() => this.#letGo(id), ABANDONED_AFTER_MS).unref();
    this.#open.set(id, { bytes, peer, expiry });
    return id;
  }

  withdrawFrom(peer: string): void {
    for (const [id, offer] of this.#open) if (offer.peer === peer) this.#letGo(id);
  }

  async allTaken(): Promise<void> {
    if (this.#open.size > 0) await (this.#allTaken ??= deferred()).promise;
  }

  #chunk(ask: string): Uint8Array {
    const [id = '', offset] = ask.split(' ');
    const offer = this.#open.get(id);
    if (!offer) return new Uint8Array();
    const end = Number(offset) + this.chunkBytes;
    if (end < offer.bytes.length) offer.expiry.refresh();
    else this.#letGo(id);
    return offer.bytes.subarray(Number(offset), end);
  }

  #letGo(id: string): void {
    clearTimeout(this.#open.get(id)?.expiry);
    this.#open.delete(id);
    if (this.#open.size === 0) this.#allTaken?.resolve();
  }
}
