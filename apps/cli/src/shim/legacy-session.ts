import { pause, within } from '@toolbus/async';
import type { JsonText, Payload } from '@toolbus/contracts';
import { Header, missedChanges, notificationText, type RequestMessage, requestText } from '@toolbus/protocol';
import type { HttpRequest, HttpResponse } from '@toolbus/protocol/http-client';
import type { GatewayLink, Sending } from './gateway-link.ts';
import { type Emit, readMessages } from './gateway-responses.ts';

const REOPEN_MS = 200;
const GOODBYE_MS = 1000;

type SessionId = string | undefined;

/** A legacy client's session at the gateway, started again behind its back if it expires. */
export class LegacySession {
  readonly #link: GatewayLink;
  readonly #emit: Emit;
  // The requests that make a new session like this one.
  #initialize: Payload | undefined;
  #setLevel: JsonText | undefined;
  readonly #subscriptions = new Map<string, JsonText>();
  #id: Promise<SessionId> = Promise.resolve(undefined);
  #stream: AbortController | undefined;

  constructor(link: GatewayLink, emit: Emit) {
    this.#link = link;
    this.#emit = emit;
  }

  get isStarted(): boolean {
    return this.#initialize !== undefined;
  }

  async initialize(body: Payload, onResponse: (response: HttpResponse) => Promise<void>): Promise<void> {
    [this.#initialize, this.#setLevel] = [body, undefined];
    this.#subscriptions.clear();
    this.#stream?.abort();
    const opened = this.#open(onResponse);
    this.#id = opened.catch(() => undefined);
    if (await opened) void this.#keepStreaming((this.#stream = new AbortController()).signal);
  }

  remember({ id, method, params }: RequestMessage): void {
    const text = (): JsonText => requestText(id, method, params.toString());
    if (method === 'logging/setLevel') this.#setLevel = text();
    if (method === 'resources/subscribe') this.#subscriptions.set(params.string('uri') ?? '', text());
    if (method === 'resources/unsubscribe') this.#subscriptions.delete(params.string('uri') ?? '');
  }

  post(body: Payload, sending: Sending): Promise<HttpResponse> {
    return this.#send({ method: 'POST', body }, sending);
  }

  /** For notifications and answers. */
  async tell(body: Payload): Promise<void> {
    if (this.isStarted) await (await this.post(body, { repeatable: true })).text();
  }

  /** Deleting the session is what cancels its calls. One without calls is left to expire. */
  async close(hasCalls: boolean): Promise<void> {
    this.#stream?.abort();
    if (!hasCalls || !this.isStarted) return;
    await within(
      GOODBYE_MS,
      this.#id.then((id) => this.#sendIn(id, { method: 'DELETE' })),
    ).catch(() => {});
  }

  #sendIn(id: SessionId, request: Omit<HttpRequest, 'headers'>, sending?: Sending): Promise<HttpResponse> {
    return this.#link.send({ ...request, headers: id ? { [Header.session]: id } : {} }, sending);
  }

  async #send(request: Omit<HttpRequest, 'headers'>, sending: Sending): Promise<HttpResponse> {
    const used = this.#id;
    const response = await this.#sendIn(await used, request, sending);
    if (response.status !== 404 || (await used) === undefined) return response;
    await response.text();
    if (this.#id === used)
      this.#id = this.#renew().then(
        (id) => id ?? used,
        () => used,
      );
    return this.#sendIn(await this.#id, request, sending);
  }

  async #open(onResponse: (response: HttpResponse) => Promise<unknown>): Promise<SessionId> {
    const response = await this.#sendIn(
      undefined,
      { method: 'POST', body: this.#initialize },
      { repeatable: true },
    );
    await onResponse(response);
    return response.header(Header.session);
  }

  async #renew(): Promise<SessionId> {
    const id = await this.#open((response) => response.text());
    for (const body of [this.#setLevel, ...this.#subscriptions.values()])
      if (id && body) await (await this.#sendIn(id, { method: 'POST', body }, { repeatable: true })).text();
    return id;
  }

  async #keepStreaming(signal: AbortSignal): Promise<void> {
    for (let isAfterGap = false; !signal.aborted; isAfterGap = true) {
      try {
        const response = await this.#send({ method: 'GET', signal }, { repeatable: true });
        if (!response.isEventStream) throw new Error(await response.text());
        for (const { method, body } of isAfterGap ? missedChanges([...this.#subscriptions.keys()]) : [])
          this.#emit(notificationText(method, body));
        await readMessages(response, this.#emit);
      } catch {
        await pause(4 * REOPEN_MS, signal);
      }
      await pause(REOPEN_MS, signal);
    }
  }
}
