import type { Msg, NatsConnection, Subscription } from '@nats-io/transport-node';
import { deferred, within } from '@toolbus/async';
import {
  cancelled,
  ErrorCode,
  type EventContract,
  hasCode,
  limits,
  type RequestContract,
  ToolbusError,
} from '@toolbus/contracts';
import { randomId } from '@toolbus/secrets';
import type { Logger } from 'pino';
import type { Handler, Intake, Messaging, RequestOptions, Unsubscribe } from '../bus.ts';
import { callDirectly, Handlers, noResponders } from '../handlers.ts';
import { Listeners } from '../listeners.ts';
import { Offers } from './offers.ts';
import { now } from './outbox.ts';
import { decodePacket, decodePayload, encodePayload, textOf } from './packets.ts';
import { Peer } from './peer.ts';
import { chunkBudget } from './puller.ts';
import { Announcement, LATE_MS, Roster, TICK_MS, TICKS_PER_ANNOUNCEMENT } from './roster.ts';
import { subjects } from './subjects.ts';

/** After connecting, the others may not have reconnected or answered yet, so a request waits this long for them. */
const INTRODUCTIONS_MS = 1500;

/** A peer, or a handler of this replica that is called without NATS. */
interface Taker<Request, Reply, Update> {
  readonly id: string;
  request(
    contract: RequestContract<Request, Reply, Update>,
    request: Request,
    options: RequestOptions<Update>,
  ): Promise<Reply>;
}

export class NatsMessaging implements Messaging {
  readonly replica = randomId();
  connected = true;
  readonly #nats: NatsConnection;
  readonly #log: Logger;
  readonly #handlers: Handlers;
  readonly #offers: Offers;
  readonly #roster: Roster;
  readonly #replicasChanged: Listeners<[]>;
  readonly #packets: Subscription;
  readonly #ticker: NodeJS.Timeout;
  #connectedAt = now();
  #announcementDue = false;
  #closed = false;

  constructor(nats: NatsConnection, log: Logger) {
    this.#nats = nats;
    this.#log = log;
    this.#replicasChanged = new Listeners(log);
    this.#handlers = new Handlers(log, () => this.#announceSoon());
    this.#offers = new Offers(nats, this.replica);
    const wire = { nats, replica: this.replica, offers: this.#offers, chunkBudget: chunkBudget() };
    this.#roster = new Roster(
      (id) => new Peer(id, wire, this.#handlers, log),
      () => queueMicrotask(() => void this.#replicasChanged.emit()),
    );

    this.#packets = this.#listen(subjects.packets(this.replica), (message) => this.#receivePacket(message));
    this.#listen(subjects.bounce(this.replica, '*', '*'), ({ subject }) => {
      const [peer = '', packet] = subject.split('.').slice(-2);
      this.#roster.left(peer)?.bounced(Number(packet));
    });
    this.#listen(subjects.announce, (message) => {
      const announcement = Announcement.parse(message.json());
      if (announcement.replica !== this.replica && this.#roster.announced(announcement)) this.#announceSoon();
    });

    let ticks = 0;
    this.#ticker = setInterval(() => {
      this.#roster.tick();
      if (++ticks % TICKS_PER_ANNOUNCEMENT === 0) this.#announceSoon();
    }, TICK_MS);
    this.#announceSoon();
  }

  /** Messages may be lost from here on, so no call under way can be trusted to end. */
  disconnected(): void {
    this.connected = false;
    this.#roster.loseAll('could no longer be reached over NATS');
  }

  reconnected(): void {
    this.connected = true;
    this.#connectedAt = now();
    this.#announceSoon();
  }

  async request<Request, Reply, Update>(
    contract: RequestContract<Request, Reply, Update>,
    request: Request,
    options: RequestOptions<Update> = {},
  ): Promise<Reply> {
    let refused: Map<string, unknown> | undefined;
    let patience: number | undefined;
    const mayTake = (id: string): boolean =>
      this.connected && (options.replica ?? id) === id && !refused?.has(id);
    for (;;) {
      if (options.signal?.aborted) throw cancelled();
      const taker = this.#takerOf(contract, mayTake);
      if (taker) {
        try {
          return await taker.request(contract, request, options);
        } catch (error) {
          // Only this error says that nothing ran. After any other, a retry could submit a form twice.
          if (!hasCode(error, ErrorCode.Unavailable)) throw error;
          (refused ??= new Map()).set(taker.id, error);
          continue;
        }
      }
      if (refused) throw [...refused.values()].at(-1);
      patience ??= (this.connected ? this.#connectedAt : now()) + INTRODUCTIONS_MS;
      if (now() >= patience || this.#closed) throw this.connected ? noResponders(contract) : notConnected();
      await this.#nextChange(patience - now());
    }
  }

  serve<Request, Reply, Update>(
    contract: RequestContract<Request, Reply, Update>,
    handler: Handler<Request, Reply, Update>,
  ): Intake {
    return this.#handlers.add(contract, handler);
  }

  replicas({ subject }: { readonly subject: string }): string[] {
    return this.#roster.serving(subject).map(({ id }) => id);
  }

  onReplicasChange(listener: () => void): Unsubscribe {
    return this.#replicasChanged.add(listener);
  }

  publish<Event>(contract: EventContract<Event>, event: Event): void {
    if (!this.connected || this.#closed) return;
    try {
      this.#nats.publish(subjects.event(contract.subject), encodePayload(event).toString());
    } catch (error) {
      this.#log.warn({ err: error, subject: contract.subject }, 'an event was dropped');
    }
  }

  subscribe<Event>(contract: EventContract<Event>, listener: (event: Event) => void): Unsubscribe {
    const subscription = this.#listen(subjects.event(contract.subject), ({ data }) =>
      listener(contract.event.parse(decodePayload(textOf(data)))),
    );
    return () => subscription.unsubscribe();
  }

  async close(): Promise<void> {
    if (this.#closed) return;
    // Handlers that have just finished send their replies. A large one is only offered, and has yet to be pulled.
    await new Promise(setImmediate);
    await within(limits.drainMs, this.#offers.allTaken());
    // Each request that is on its way is now either refused here or bounced by NATS, and so goes elsewhere.
    if (this.connected) await within(1000, this.#packets.drain()).catch(() => {});
    this.#closed = true;
    clearInterval(this.#ticker);
    for (const peer of this.#roster.loseAll('was left behind by this one stopping')) peer.outbox.flush();
    if (this.connected) {
      this.#nats.publish(
        subjects.announce,
        JSON.stringify({ ...this.#announcement(), serves: [], leaving: true }),
      );
      await within(1000, this.#nats.flush()).catch(() => {});
    }
    await this.#nats.close();
  }

  #takerOf<Request, Reply, Update>(
    { subject, staysLocal }: RequestContract<Request, Reply, Update>,
    mayTake: (id: string) => boolean,
  ): Taker<Request, Reply, Update> | undefined {
    const own = staysLocal && mayTake(this.replica) && this.#handlers.find<Request, Reply, Update>(subject);
    if (own)
      return { id: this.replica, request: (_, request, options) => callDirectly(own, request, options) };
    return this.#roster.serving(subject).find(({ id }) => mayTake(id));
  }

  #listen(subject: string, listener: (message: Msg) => void): Subscription {
    return this.#nats.subscribe(subject, {
      callback: (error, message) => {
        try {
          if (error) throw error;
          if (!this.#closed) listener(message);
        } catch (cause) {
          this.#log.error({ err: cause, subject }, 'a bus message could not be handled');
        }
      },
    });
  }

  #receivePacket({ data }: Msg): void {
    const { from, clock, echo, frames } = decodePacket(data);
    const peer = this.#roster.heardFrom(from, clock);
    // The sender may have given up on a request this old, and told its caller so.
    const isLate = now() - echo > LATE_MS || echo < this.#connectedAt;
    for (const frame of frames) peer.receive(frame, isLate);
  }

  #announcement(): Announcement {
    return {
      replica: this.replica,
      clock: now(),
      connectedAt: this.#connectedAt,
      serves: this.#handlers.subjects(),
    };
  }

  #announceSoon(): void {
    if (!this.connected || this.#closed) return;
    this.#roster.announced(this.#announcement());
    if (this.#announcementDue) return;
    this.#announcementDue = true;
    queueMicrotask(() => {
      this.#announcementDue = false;
      if (!this.#nats.isClosed()) this.#nats.publish(subjects.announce, JSON.stringify(this.#announcement()));
    });
  }

  async #nextChange(ms: number): Promise<void> {
    const changed = deferred();
    const unsubscribe = this.onReplicasChange(changed.resolve);
    await within(ms, changed.promise);
    unsubscribe();
  }
}

const notConnected = (): ToolbusError =>
  new ToolbusError(
    ErrorCode.Unavailable,
    'Toolbus has lost its connection to NATS and is reconnecting. Try again in a moment.',
  );
