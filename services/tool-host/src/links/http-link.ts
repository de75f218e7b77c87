import { backoffMs, CallTable, deferred, pause, within } from '@toolbus/async';
import { type JsonText, type Payload, ToolbusError } from '@toolbus/contracts';
import { Header } from '@toolbus/protocol';
import type { HttpResponse } from '@toolbus/protocol/http-client';
import type { AuthorizedHttp } from './authorized-http.ts';
import { networkError, statusError } from './http-errors.ts';
import { type Link, LinkError, type LinkEvents } from './link.ts';

/** Servers often answer the GET only once they have something to send. */
const STREAM_OPEN_WAIT_MS = 250;
const DEFAULT_RESUME_MS = 100;

interface StreamPosition {
  lastEventId?: string;
  retryMs: number;
}

interface Waiting {
  readonly controller: AbortController;
  answered?: NodeJS.Timeout;
}

/** Streamable HTTP, in either era. */
export class HttpLink implements Link {
  readonly correlates = true;
  readonly #http: AuthorizedHttp;
  readonly #events: LinkEvents;
  readonly #closed = new AbortController();
  readonly #waiting = new CallTable<Waiting>();
  /** The session and revision of a legacy server. */
  readonly #session: Record<string, string> = {};

  constructor(http: AuthorizedHttp, events: LinkEvents) {
    this.#http = http;
    this.#events = events;
  }

  request(text: Payload, id: number, headers?: () => Record<string, string>): void {
    const waiting: Waiting = { controller: new AbortController() };
    this.#waiting.set(id, waiting);
    const end = (error?: unknown): void => {
      this.#waiting.delete(id);
      clearTimeout(waiting.answered);
      if (waiting.answered) return;
      this.#events.failed(
        id,
        error ? networkError(error, this.#http.url) : new LinkError('its reply ended without a result'),
      );
    };
    this.#exchange(text, id, headers?.(), waiting).then(end, end);
  }

  async notify(body: JsonText): Promise<void> {
    const response = await this.#http
      .send({ method: 'POST', headers: this.#session, body })
      .catch(() => undefined);
    await response?.text().catch(() => {});
  }

  abandon(id: number): boolean {
    this.#waiting.get(id)?.controller.abort();
    return true;
  }

  answered(id: number): void {
    const waiting = this.#waiting.get(id);
    // A server should end the stream now. Cutting it at once would cost a new connection for every call.
    if (waiting) waiting.answered = setTimeout(() => waiting.controller.abort(), 1000);
  }

  useRevision(revision: string): void {
    this.#session[Header.revision] = revision;
  }

  async listen(): Promise<void> {
    const opened = deferred();
    this.#listen(opened.resolve).catch((error: unknown) =>
      this.#events.closed(networkError(error, this.#http.url)),
    );
    await within(STREAM_OPEN_WAIT_MS, opened.promise);
  }

  async close(): Promise<void> {
    this.#closed.abort();
    if (this.#session[Header.session]) {
      await within(1000, this.#http.send({ method: 'DELETE', headers: this.#session })).catch(() => {});
    }
    await this.#http.close();
  }

  async #exchange(
    body: Payload,
    id: number,
    modern: Record<string, string> | undefined,
    waiting: Waiting,
  ): Promise<void> {
    const { signal } = waiting.controller;
    const response = await this.#http.send({
      method: 'POST',
      headers: modern ?? this.#session,
      body,
      signal,
    });
    const session = response.header(Header.session);
    if (session && !modern && response.status < 300) this.#session[Header.session] ??= session;

    if (!response.isEventStream || response.status >= 300) {
      const text = await response.payload();
      if (response.status >= 300) this.#refuse(response.status, text.toString(), id);
      else if (typeof text !== 'string' || text.trim() !== '') this.#events.message(text, id);
      return;
    }

    const position: StreamPosition = { retryMs: DEFAULT_RESUME_MS };
    await this.#read(response, position, id);
    if (modern) return;
    // A legacy server may hang up after an event id, and expects us to ask for the rest.
    while (position.lastEventId !== undefined && !waiting.answered && !signal.aborted) {
      await pause(position.retryMs, signal);
      const rest = await this.#get(position, signal).catch(() => undefined);
      if (rest?.status !== 200 || !rest.isEventStream) return void rest?.text().catch(() => {});
      await this.#read(rest, position, id);
    }
  }

  #refuse(status: number, body: string, id: number): void {
    if (this.#isSessionLost(status, body))
      throw new LinkError('it no longer knows our session', 'session-lost');
    // Modern servers send their JSON-RPC errors with 400 and 404.
    if (status !== 401 && /^\s*\{/.test(body) && body.includes('"jsonrpc"')) this.#events.message(body, id);
    throw statusError(status, body);
  }

  /** The specification says 404. Servers modelled on the SDK's examples say 400. */
  #isSessionLost(status: number, body: string): boolean {
    return (
      Header.session in this.#session &&
      (status === 404 || (status === 400 && /session|not initialized/i.test(body)))
    );
  }

  #get({ lastEventId }: StreamPosition, signal: AbortSignal): Promise<HttpResponse> {
    const resume: Record<string, string> = lastEventId === undefined ? {} : { 'last-event-id': lastEventId };
    return this.#http.send({ method: 'GET', headers: { ...this.#session, ...resume }, signal });
  }

  /** A broken stream ends like a closed one, if there is a place to resume from. */
  async #read(response: HttpResponse, position: StreamPosition, request?: number): Promise<void> {
    try {
      await response.events(
        ({ id, event = 'message', data }) => {
          if (id) position.lastEventId = id;
          if (event === 'message' && data !== '') this.#events.message(data, request);
        },
        (ms) => (position.retryMs = ms),
      );
    } catch (error) {
      if (error instanceof ToolbusError || (request !== undefined && position.lastEventId === undefined))
        throw error;
    }
  }

  /** The legacy stream for messages that belong to no request. Reopening it is also how a restart is noticed. */
  async #listen(onOpen: () => void): Promise<void> {
    const { signal } = this.#closed;
    const position: StreamPosition = { retryMs: DEFAULT_RESUME_MS };
    for (let attempt = 0, shortLived = 0; !signal.aborted; attempt++) {
      const response = await this.#get(position, signal);
      const openedAt = performance.now();
      onOpen();
      if (response.status === 200 && response.isEventStream) {
        await this.#read(response, position);
      } else {
        const body = await response.text();
        if (attempt === 0) return; // The stream is optional, and servers decline it in many ways.
        if (this.#isSessionLost(response.status, body))
          throw new LinkError('it no longer knows our session', 'session-lost');
        position.lastEventId = undefined;
      }
      shortLived = performance.now() - openedAt < 1000 ? shortLived + 1 : 0;
      await pause(Math.max(position.retryMs, shortLived > 1 ? backoffMs(shortLived) : 0), signal);
    }
  }
}
