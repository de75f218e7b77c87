import type { NatsConnection } from '@nats-io/transport-node';
import { Gatherer } from '@toolbus/async';
import { type Payload, splice } from '@toolbus/contracts';
import type { LimitFunction } from 'p-limit';
import type { Offers } from './offers.ts';
import { encodeFrame, encodePacket } from './packets.ts';
import { subjects } from './subjects.ts';

export const now = (): number => Math.floor(performance.now());

export interface Wire {
  readonly nats: NatsConnection;
  readonly replica: string;
  readonly offers: Offers;
  readonly chunkBudget: LimitFunction;
}

let packetsSent = 0;

/** Gathers the frames for one replica into packets. */
export class Outbox {
  /** That replica's clock, as last heard. */
  peerClock = 0;
  readonly #wire: Wire;
  readonly #peer: string;
  readonly #subject: string;
  readonly #gatherer = new Gatherer(() => this.flush());
  #frames = '';
  #bytes = 0;
  #packet = 0;
  #holdsRequest = false;

  constructor(wire: Wire, peer: string) {
    this.#wire = wire;
    this.#peer = peer;
    this.#subject = subjects.packets(peer);
  }

  /** Returns the number of the packet that carries the frame. */
  send(kind: string, call: number, payload: Payload = '', subject = ''): number {
    const { offers } = this.#wire;
    const size = typeof payload === 'string' ? Buffer.byteLength(payload) : payload.length;
    const fits = size <= offers.chunkBytes;
    if (this.#bytes > offers.chunkBytes / 8) this.flush();
    if (this.#frames === '') this.#packet = ++packetsSent;
    this.#holdsRequest ||= kind === 'request';
    const frame = encodeFrame({
      kind,
      call,
      subject,
      transfer: fits ? '' : offers.add(payload, this.#peer),
      payload: fits ? payload : '',
    });
    if (typeof frame === 'string') {
      this.#frames += frame;
      this.#bytes += fits ? frame.length - payload.length + size : frame.length;
      this.#gatherer.added();
    } else {
      this.#publish(splice(this.#frames, frame), size);
    }
    return this.#packet;
  }

  flush(): void {
    if (this.#frames !== '') this.#publish(this.#frames, 0);
  }

  #publish(frames: Payload, bulkBytes: number): void {
    const { nats, replica } = this.#wire;
    // Only a request can go elsewhere, so only then is it worth asking NATS to say that nobody took the packet.
    const reply = this.#holdsRequest ? subjects.bounce(replica, this.#peer, this.#packet) : undefined;
    this.#frames = '';
    this.#bytes = 0;
    this.#holdsRequest = false;
    if (nats.isClosed()) return;
    const packet = encodePacket({ from: replica, clock: now(), echo: this.peerClock }, frames, bulkBytes);
    nats.publish(this.#subject, packet, { reply });
  }
}
