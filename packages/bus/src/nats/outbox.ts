import type { NatsConnection } from '@nats-io/transport-node';
import { encodeFrame, encodePacket } from './packets.ts';
import { subjects } from './subjects.ts';
import type { Transfers } from './transfers.ts';

export const now = (): number => Math.floor(performance.now());

export interface Wire {
  readonly nats: NatsConnection;
  readonly replica: string;
  readonly transfers: Transfers;
}

let packetsSent = 0;

/** Gathers the frames for one replica, and sends them at the end of this turn of the event loop. */
export class Outbox {
  /** That replica's clock, as last heard. */
  peerClock = 0;
  readonly #wire: Wire;
  readonly #peer: string;
  #frames = '';
  #bytes = 0;
  #packet = 0;

  constructor(wire: Wire, peer: string) {
    this.#wire = wire;
    this.#peer = peer;
  }

  /** Returns the number of the packet that carries the frame. */
  send(kind: string, call: number, payload = '', subject = ''): number {
    const { transfers } = this.#wire;
    const size = Buffer.byteLength(payload);
    const fits = size <= transfers.chunkBytes;
    const transfer = fits ? '' : transfers.offer(payload);
    if (this.#bytes > transfers.chunkBytes / 8) this.flush();
    if (this.#frames === '') {
      this.#packet = ++packetsSent;
      setImmediate(() => this.flush());
    }
    const frame = encodeFrame({ kind, call, subject, transfer, payload: fits ? payload : '' });
    this.#frames += frame;
    this.#bytes += fits ? frame.length - payload.length + size : frame.length;
    return this.#packet;
  }

  flush(): void {
    const { nats, replica } = this.#wire;
    const frames = this.#frames;
    this.#frames = '';
    this.#bytes = 0;
    if (frames === '' || nats.isClosed()) return;
    nats.publish(
      subjects.packets(this.#peer),
      Buffer.from(encodePacket(replica, now(), this.peerClock, frames)),
      {
        reply: subjects.bounce(replica, this.#peer, this.#packet),
      },
    );
  }
}
