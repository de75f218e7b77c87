import { CallSignal, CallTable } from '@toolbus/async';
import {
  cancelled,
  ErrorCode,
  type Payload,
  type RequestContract,
  ToolbusError,
  toPublicError,
} from '@toolbus/contracts';
import type { Logger } from 'pino';
import * as z from 'zod';
import type { RequestOptions } from '../bus.ts';
import { type Handlers, noResponders } from '../handlers.ts';
import { check } from './check.ts';
import { Outbox, type Wire } from './outbox.ts';
import { decodePayload, encodePayload, type Frame } from './packets.ts';
import { Puller } from './puller.ts';
import { UpdateWindow } from './update-window.ts';

const Failure = z.object({ code: z.number(), message: z.string(), data: z.unknown().optional() });

const outcomeUnknown = (servedBy: string, cause: string): ToolbusError =>
  new ToolbusError(
    ErrorCode.OutcomeUnknown,
    `The outcome is unknown: the ${servedBy} that had this call ${cause}. The call was not repeated; check its effects before you try again.`,
  );

interface OutgoingCall {
  readonly call: number;
  readonly servedBy: string;
  packet: number;
  receive(kind: string, payload: Payload): void;
  fail(error: ToolbusError): void;
  /** Set once a frame had to be pulled: later frames wait their turn behind it. */
  queue?: Promise<void>;
}

const MAX_RESENDS = 2;

let callsMade = 0;

/** Another replica, or this one as seen through NATS, and the calls under way with it in both directions. */
export class Peer {
  readonly id: string;
  readonly outbox: Outbox;
  readonly #wire: Wire;
  readonly #puller: Puller;
  readonly #handlers: Handlers;
  readonly #log: Logger;
  readonly #outgoing = new CallTable<OutgoingCall>();
  readonly #incoming = new CallTable<CallSignal>();
  /** Incoming calls whose request is still being pulled. */
  readonly #arriving = new Set<number>();
  readonly #windows = new Map<number, UpdateWindow>();
  /** The newest call that it was given, so that idle peers take turns. */
  lastCall = 0;

  constructor(id: string, wire: Wire, handlers: Handlers, log: Logger) {
    this.id = id;
    this.outbox = new Outbox(wire, id);
    this.#wire = wire;
    this.#puller = new Puller(wire.nats, id, wire.chunkBudget);
    this.#handlers = handlers;
    this.#log = log;
  }

  get callsInFlight(): number {
    return this.#outgoing.size;
  }

  request<Request, Reply, Update>(
    contract: RequestContract<Request, Reply, Update>,
    request: Request,
    { signal, update }: RequestOptions<Update>,
  ): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const call = (this.lastCall = ++callsMade);
      let resends = 0;
      const end = (): void => {
        this.#outgoing.delete(call);
        signal?.removeEventListener('abort', cancel);
      };
      const fail = (error: ToolbusError): void => {
        end();
        reject(error);
      };
      const cancel = (): void => this.#abandon(call, cancelled());
      const receive = (kind: string, payload: Payload): void => {
        if (kind === 'mark') return void this.outbox.send('echo', call, payload);
        const message = decodePayload(payload);
        if (kind === 'reply') {
          resolve(check(contract.reply, message));
          end();
        } else if (kind === 'error') {
          const { code, message: text, data } = Failure.parse(message);
          fail(new ToolbusError(code, text, data));
        } else if (kind === 'late' && resends++ < MAX_RESENDS) {
          // One of us stalled, but we are still waiting, and now know its clock.
          outgoing.packet = send();
        } else if (kind === 'refusal' || kind === 'late') {
          fail(noResponders(contract));
        } else if (kind === 'update' && contract.update) {
          update?.(check(contract.update, message));
        }
      };
      const send = (): number => this.outbox.send('request', call, encodePayload(request), contract.subject);
      const outgoing = { call, servedBy: contract.servedBy, packet: send(), receive, fail };
      this.#outgoing.set(call, outgoing);
      signal?.addEventListener('abort', cancel);
    });
  }

  receive(frame: Frame, isLate: boolean): void {
    if (frame.kind === 'request' && isLate) this.#turnAwayLate(frame);
    else if (frame.kind === 'request') void this.#serve(frame);
    else if (frame.kind === 'cancel') this.#stopServing(frame.call);
    else if (frame.kind === 'echo') this.#windows.get(frame.call)?.echoed(Number(frame.payload));
    else this.#receiveAnswer(frame);
  }

  /** NATS found nobody for this packet, so nothing in it ran. */
  bounced(packet: number): void {
    for (const call of this.#outgoing.values()) {
      if (call.packet === packet) call.fail(noResponders(call));
    }
  }

  /** Ends every call. The other side is told too, in case it was only frozen. */
  lose(cause: string): void {
    this.#puller.stop();
    this.#wire.offers.withdrawFrom(this.id);
    for (const { call, servedBy } of this.#outgoing.values())
      this.#abandon(call, outcomeUnknown(servedBy, cause));
    for (const call of this.#incoming.keys()) {
      if (this.#arriving.has(call)) this.outbox.send('refusal', call, 'null');
      else this.#sendError(call, outcomeUnknown('replica', 'lost contact with its sender'));
      this.#stopServing(call);
    }
  }

  #turnAwayLate({ call, transfer }: Frame): void {
    if (transfer !== '') this.#puller.decline(transfer);
    this.outbox.send('late', call, 'null');
  }

  #abandon(call: number, error: ToolbusError): void {
    this.outbox.send('cancel', call);
    this.#outgoing.get(call)?.fail(error);
  }

  #stopServing(call: number): void {
    const signal = this.#incoming.get(call);
    this.#incoming.delete(call);
    signal?.abort();
  }

  #sendError(call: number, { code, message, data }: ToolbusError): void {
    this.outbox.send('error', call, encodePayload({ code, message, data }));
  }

  #sendUpdate(call: number, message: unknown, isExpendable = false): void {
    if (!this.#incoming.has(call)) return;
    const window = this.#windows.get(call) ?? new UpdateWindow();
    this.#windows.set(call, window);
    if (isExpendable && window.isFull) return;
    if (window.isOverrun) {
      this.#sendError(call, outcomeUnknown('replica', 'got notifications faster than it could pass them on'));
      return this.#stopServing(call);
    }
    const payload = encodePayload(message);
    this.outbox.send('update', call, payload);
    const mark = window.sent(payload.length);
    if (mark !== undefined) this.outbox.send('mark', call, mark);
  }

  #receiveAnswer({ kind, call, transfer, payload }: Frame): void {
    const outgoing = this.#outgoing.get(call);
    if (!outgoing) return transfer === '' ? undefined : this.#puller.decline(transfer);
    const deliver = (text: Payload): void => {
      try {
        if (this.#outgoing.has(call)) outgoing.receive(kind, text);
      } catch (error) {
        this.#abandon(call, toPublicError(error, this.#log));
      }
    };
    if (transfer === '' && !outgoing.queue) return deliver(payload);
    outgoing.queue = Promise.resolve(outgoing.queue)
      .then(() => (transfer === '' ? payload : this.#puller.pull(transfer)))
      .then(deliver, () =>
        this.#abandon(call, outcomeUnknown(outgoing.servedBy, 'stopped sending its reply')),
      );
  }

  async #pullRequest(call: number, transfer: string): Promise<Payload | undefined> {
    this.#arriving.add(call);
    const text = await this.#puller.pull(transfer).catch(() => undefined);
    this.#arriving.delete(call);
    return text;
  }

  async #serve({ call, subject, transfer, payload }: Frame): Promise<void> {
    const signal = new CallSignal();
    this.#incoming.set(call, signal);
    const answer = (kind: string, message: unknown): void => {
      if (this.#incoming.has(call)) this.outbox.send(kind, call, encodePayload(message));
    };
    try {
      const text = transfer === '' ? payload : await this.#pullRequest(call, transfer);
      const served = this.#handlers.find(subject);
      if (text === undefined || !served || !this.#incoming.has(call)) return answer('refusal', null);
      const request = check(served.contract.request, decodePayload(text));
      const update = (message: unknown): void =>
        this.#sendUpdate(call, message, served.contract.isExpendable?.(message));
      answer('reply', await served.run(request, { signal, update }));
    } catch (error) {
      if (this.#incoming.has(call)) this.#sendError(call, toPublicError(error, this.#log));
    } finally {
      this.#incoming.delete(call);
      this.#windows.delete(call);
    }
  }
}
