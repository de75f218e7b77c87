import type { IncomingMessage, ServerResponse } from 'node:http';
import { CallList, CallSignal, deferred, type Deferred, type EndlessRequests } from '@toolbus/async';
import { type JsonText, limits, MiB, partsOf, type Payload, type Scope, splice } from '@toolbus/contracts';
import { NO_ID } from '@toolbus/protocol';
import type { Requester } from '../dispatch.ts';
import { sendJson } from './errors.ts';
import type { Identity } from './identity.ts';

/** Proxies and HTTP clients give up on a response that is silent for long. */
const HEARTBEAT_MS = 15_000;
/** What a user's clients may leave unread, in all. Ten of the largest replies fit. */
const MAX_UNREAD_PER_USER = 10 * limits.messageBytes;
/** Beyond this, one stream's reader is taken to be gone. */
const MAX_UNREAD_PER_STREAM = 2 * limits.messageBytes;
const EXPIRY_CHECK_MS = 500;
const NOTABLE_BACKLOG = MiB / 4;

const STREAM_HEADERS = {
  'content-type': 'text/event-stream',
  'cache-control': 'no-cache, no-transform',
  'x-accel-buffering': 'no',
};

/** One HTTP response: plain JSON if the response is all that there is to say, else an event stream. */
export class Reply implements Requester {
  readonly identity: Identity;
  readonly caller: Identity['caller'];
  readonly scope: Scope;
  readonly response: ServerResponse;
  /** What an error that ends this reply answers. */
  requestId: JsonText = NO_ID;
  /** Whether it may turn into an event stream just to stay open. */
  isKeptAlive = false;
  readonly #request: IncomingMessage;
  readonly #replies: Replies;
  #hangUp: CallSignal | undefined;
  #isEndless = false;
  #quietBeats = 0;

  constructor(
    replies: Replies,
    request: IncomingMessage,
    response: ServerResponse,
    identity: Identity,
    scope: Scope,
  ) {
    this.#replies = replies;
    this.#request = request;
    this.response = response;
    this.identity = identity;
    this.caller = identity.caller;
    this.scope = scope;
  }

  /** Aborts if the client hangs up first. */
  hangUpSignal(): CallSignal {
    this.#hangUp ??= new CallSignal();
    if (this.response.destroyed) this.#hangUp.abort();
    return this.#hangUp;
  }

  closed(): void {
    // A stream's signal also releases whatever was waiting on it.
    if (!this.response.writableEnded || this.#isEndless) this.#hangUp?.abort();
  }

  /** For a response that ends only when the client hangs up or the transport stops. */
  endlessSignal(endless: EndlessRequests): AbortSignal {
    this.#isEndless = true;
    return endless.add(this.hangUpSignal());
  }

  startStream(): boolean {
    const { response } = this;
    if (response.destroyed || response.writableEnded) return false;
    if (response.headersSent) return true;
    if (!/text\/event-stream|\*\/\*/.test(this.#request.headers.accept ?? '*/*')) return false;
    response.writeHead(200, STREAM_HEADERS).flushHeaders();
    return true;
  }

  send(text: Payload, event = 'message'): boolean {
    if (!this.startStream()) return false;
    // Not `writePayload`: left to itself, a response gathers all that one turn writes.
    for (const part of partsOf(splice(`event: ${event}\ndata: `, text, '\n\n'))) this.response.write(part);
    this.#quietBeats = 0;
    this.#checkBacklog();
    return true;
  }

  /** With no text, the client expects no response. */
  end(text?: Payload, status = 200, headers?: Record<string, string>): void {
    const { response } = this;
    if (response.destroyed) return;
    if (response.headersSent) {
      if (text !== undefined) this.send(text);
      response.end();
    } else if (text === undefined) {
      response.writeHead(202, { 'content-length': 0 }).end();
    } else {
      sendJson(response, status, text, headers);
      this.#checkBacklog();
    }
  }

  /** A call under way may still finish: tokens expire every few minutes, and its result would be lost. */
  endIfExpired(now: number): void {
    if (this.#isEndless && (this.identity.expiresAt ?? Infinity) <= now) this.response.destroy();
  }

  beat(): void {
    const isQuiet = ++this.#quietBeats > 1 && this.response.writableLength === 0;
    const mayStream = this.isKeptAlive || this.#isEndless;
    if (isQuiet && mayStream && this.startStream()) this.response.write(':\n\n');
  }

  #checkBacklog(): void {
    const unread = this.response.writableLength;
    if (unread > MAX_UNREAD_PER_STREAM) this.response.destroy();
    else if (unread > NOTABLE_BACKLOG) this.#replies.limitUnread(this);
  }
}

/** The open responses: kept alive, cut off when their key is revoked or nobody reads them, and waited for at the end. */
export class Replies {
  readonly #open = new CallList<Reply>();
  readonly #backlogged = new Set<Reply>();
  readonly #heartbeat = setInterval(() => {
    for (const reply of this.#open.values()) reply.beat();
  }, HEARTBEAT_MS);
  readonly #expiry = setInterval(() => {
    const now = Date.now();
    for (const reply of this.#open.values()) reply.endIfExpired(now);
  }, EXPIRY_CHECK_MS);
  #allEnded: Deferred<void> | undefined;

  open(request: IncomingMessage, response: ServerResponse, identity: Identity, scope: Scope): Reply {
    const reply = new Reply(this, request, response, identity, scope);
    const entry = this.#open.add(reply);
    response.on('close', () => {
      this.#open.delete(entry);
      this.#backlogged.delete(reply);
      reply.closed();
      if (this.#open.size === 0) this.#allEnded?.resolve();
    });
    return reply;
  }

  /** Cuts off the user's oldest unread responses until the rest fit. */
  limitUnread(latest: Reply): void {
    // A large write counts as unread until its last byte has gone, so only the socket can tell slow from stalled.
    latest.response.setTimeout(4 * HEARTBEAT_MS);
    const own = [...this.#backlogged.add(latest)].filter(({ caller }) => caller.id === latest.caller.id);
    let unread = own.reduce((sum, { response }) => sum + response.writableLength, 0);
    for (const reply of own) {
      if (unread <= MAX_UNREAD_PER_USER) return;
      unread -= reply.response.writableLength;
      this.#backlogged.delete(reply);
      reply.response.destroy();
    }
  }

  cutOffRevoked(): void {
    for (const { identity, response } of this.#open.values()) if (identity.isRevoked?.()) response.destroy();
  }

  async ended(): Promise<void> {
    clearInterval(this.#heartbeat);
    clearInterval(this.#expiry);
    if (this.#open.size > 0) await (this.#allEnded = deferred()).promise;
  }
}
