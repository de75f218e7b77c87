import { Alarm, CallTable, deferred } from '@toolbus/async';
import { cancelled, ErrorCode, type JsonText, type Payload, type ToolbusError } from '@toolbus/contracts';
import {
  asString,
  type InvalidMessage,
  type Message,
  MetaKey,
  NO_ID,
  Notification,
  type NotificationMessage,
  notificationText,
  parseMessage,
  type RequestMessage,
  requestText,
  toOutcome,
  unreadable,
} from '@toolbus/protocol';
import { type Link, LinkError, type LinkEvents } from '../links/link.ts';
import { Exchange, type ExchangeOwner, type OutgoingRequest } from './exchange.ts';

export interface ChannelListener {
  /** Anything but progress. `related` is the request that it belongs to, if the server or the link says. */
  notification(message: NotificationMessage, related: Exchange | undefined): void;
  request(message: RequestMessage, related: Exchange | undefined): void;
}

export interface ChannelEvents {
  stderr(line: string): void;
  timedOut(): void;
}

const toId = (text: JsonText | undefined): number => Number(asString(text) ?? text);

/** Servers print banners on stdout, sometimes with no line break before their first message. */
const withoutBanner = (line: string): string =>
  /^\s*[{[]/.test(line) ? line : line.slice(Math.max(line.indexOf('{"'), 0));

/** JSON-RPC over a link: our own ids, and each response and notification matched to its request. */
export class Channel implements LinkEvents, ExchangeOwner {
  readonly label: string;
  /** Oldest first. */
  readonly exchanges = new CallTable<Exchange>();
  readonly alarm = new Alarm(() => {
    const now = performance.now();
    for (const exchange of this.exchanges.values()) exchange.checkClock(now);
  });
  listener: ChannelListener | undefined;
  readonly #events: ChannelEvents;
  readonly #closed = deferred<LinkError>();
  #link: Link | undefined;
  #closedBy: LinkError | undefined;
  #closing: Promise<void> | undefined;
  #lastId = 0;

  constructor(label: string, events: ChannelEvents) {
    this.label = label;
    this.#events = events;
  }

  /** Resolves with the cause. */
  get whenClosed(): Promise<LinkError> {
    return this.#closed.promise;
  }

  get isClosed(): boolean {
    return this.#closedBy !== undefined;
  }

  get link(): Link {
    if (!this.#link) throw new Error('The channel has no link yet.');
    return this.#link;
  }

  async attach(link: Link): Promise<void> {
    this.#link = link;
    if (!this.#closedBy) return;
    await link.close();
    throw this.#closedBy;
  }

  send(request: OutgoingRequest): Exchange {
    if (request.signal?.aborted) throw cancelled();
    if (this.#closedBy) throw new LinkError(this.#closedBy.message, 'not-sent');
    const id = ++this.#lastId;
    // First: if this throws, no exchange is left that nobody waits for.
    const text = requestText(id, request.method, request.params(id));
    const exchange = new Exchange(id, request, this);
    this.exchanges.set(id, exchange);
    this.link.request(text, id, request.headers);
    return exchange;
  }

  /** Sends a notification or a response. */
  async tell(text: JsonText): Promise<void> {
    if (!this.#closedBy) await this.link.notify(text);
  }

  /** Fails every request, and resolves once the link has let go of its process or connections. */
  close(cause: LinkError): Promise<void> {
    if (!this.#closedBy) {
      this.#closedBy = cause;
      this.#closed.resolve(cause);
      this.alarm.clear();
      // A fault says that the request which met it did not run. Clients' other calls may have.
      for (const exchange of this.exchanges.values())
        exchange.fail(exchange.request.client ? new LinkError(cause.message) : cause);
      this.#closing = this.#link?.close();
    }
    return this.#closing ?? Promise.resolve();
  }

  ended({ id, request }: Exchange, cancelledBy?: ToolbusError): void {
    this.exchanges.delete(id);
    if (!cancelledBy) return this.link.answered?.(id);
    const isCancelled = this.link.abandon?.(id) && request.headers !== undefined;
    const params = JSON.stringify({ requestId: id, reason: cancelledBy.message });
    if (!isCancelled) void this.tell(notificationText(Notification.cancelled, params));
    if (cancelledBy.code === ErrorCode.TimedOut) this.#events.timedOut();
  }

  message(text: Payload, request?: number): void {
    const parsed = parseMessage(text.startsWith('{') ? text : withoutBanner(text.toString()));
    for (const message of Array.isArray(parsed) ? parsed : [parsed]) {
      if (message.kind !== 'invalid') this.#route(message, request);
      else if (request !== undefined) this.#refuse(request, message);
      else if (text.includes('"jsonrpc"')) this.oversized(unreadable(message.error, text.toString()));
      else return this.stderr(text.toString());
    }
  }

  oversized(message: InvalidMessage): void {
    this.stderr(`(unreadable output: ${message.error.message})`);
    this.#refuse(toId(message.id), message);
  }

  failed(request: number, error: LinkError): void {
    const exchange = this.exchanges.get(request);
    exchange?.fail(error);
    // Calls beside a refused one get their own answers, and so their callers learn that they did not run.
    const isLockedOut = error.fault === 'unauthorized' && !exchange?.request.client;
    const isFatal = isLockedOut || error.fault === 'session-lost' || error.fault === 'unreachable';
    if (exchange && isFatal) void this.close(error);
  }

  closed(error: LinkError): void {
    void this.close(error);
  }

  stderr(line: string): void {
    this.#events.stderr(line);
  }

  #refuse(request: number, { error }: InvalidMessage): void {
    this.exchanges
      .get(request)
      ?.fail(new LinkError(`its reply was refused. ${error.message.replace(/\.$/, '')}`));
  }

  #route(message: Exclude<Message, InvalidMessage>, request: number | undefined): void {
    if (message.kind === 'result' || message.kind === 'error') {
      const id = request !== undefined && message.id === NO_ID ? request : toId(message.id);
      // On HTTP, a reply can answer only the request that it came for.
      if ((request ?? id) === id) this.exchanges.get(id)?.answer(toOutcome(message));
      return;
    }
    const { method, params } = message;
    if (method === Notification.progress) {
      const exchange = this.exchanges.get(toId(params.take('progressToken')));
      return exchange?.notify({ method, body: params.toString() });
    }
    const meta = params.object('_meta');
    const named = meta?.take(MetaKey.subscriptionId) ?? meta?.take(MetaKey.relatedRequest);
    if (meta && named !== undefined) {
      if (meta.size > 0) params.set('_meta', meta);
      else params.take('_meta');
    }
    const related = this.exchanges.get(request ?? toId(named));
    if (message.kind === 'request') this.listener?.request(message, related);
    else this.listener?.notification(message, related);
  }
}
