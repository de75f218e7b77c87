import { pause } from '@toolbus/async';
import type { JsonText } from '@toolbus/contracts';
import { Header, LIST_CHANGES, notificationText, type RequestMessage } from '@toolbus/protocol';
import type { HttpResponse } from '@toolbus/protocol/http-client';
import { GatewayLink } from './gateway-link.ts';

const REOPEN_MS = 200;

/** A legacy client's session at the gateway, started again behind its back if it expires. */
export class LegacySession {
  readonly #link: GatewayLink;
  readonly #emit: (text: JsonText) => void;
  /** The requests that make a new session like this one: `initialize` first. */
  readonly #setUp = new Map<string, JsonText>();
  #id: Promise<string | undefined> = Promise.resolve(undefined);
  #stream: AbortController | undefined;

  constructor(link: GatewayLink, emit: (text: JsonText) => void) {
    this.#link = link;
    this.#emit = emit;
  }

  async initialize(body: JsonText, onResponse: (response: HttpResponse) => Promise<void>): Promise<void> {
    this.#setUp.clear();
    this.#setUp.set('initialize', body);
    this.#stream?.abort();
    const opened = this.#open(body, onResponse);
    this.#id = opened.catch(() => undefined);
    if (await opened) void this.#keepStreaming((this.#stream = new AbortController()).signal);
  }

  remember({ method, params }: RequestMessage, body: JsonText): void {
    if (method === 'logging/setLevel') this.#setUp.set(method, body);
    if (method === 'resources/subscribe') this.#setUp.set(`${params.text('uri')}`, body);
    if (method === 'resources/unsubscribe') this.#setUp.delete(`${params.text('uri')}`);
  }

  async send(
    method: 'GET' | 'POST',
    body?: JsonText,
    repeatable = false,
    signal?: AbortSignal,
  ): Promise<HttpResponse> {
    const attempt = async (id: string | undefined) =>
      this.#link.send({ method, headers: id ? { [Header.session]: id } : {}, body, signal }, repeatable);
    const used = this.#id;
    const response = await attempt(await used);
    if (response.status !== 404 || (await used) === undefined) return response;
    await response.text();
    if (this.#id === used)
      this.#id = this.#renew().then(
        (id) => id ?? used,
        () => used,
      );
    return attempt(await this.#id);
  }

  close(): void {
    this.#stream?.abort();
  }

  async #open(
    body: JsonText,
    onResponse: (response: HttpResponse) => Promise<unknown>,
  ): Promise<string | undefined> {
    const response = await this.#link.send({ method: 'POST', headers: {}, body }, true);
    await onResponse(response);
    return response.header(Header.session);
  }

  async #renew(): Promise<string | undefined> {
    const [initialize = '', ...rest] = this.#setUp.values();
    const id = await this.#open(initialize, (response) => response.text());
    for (const body of id ? rest : []) {
      await (
        await this.#link.send({ method: 'POST', headers: { [Header.session]: id ?? '' }, body }, true)
      ).text();
    }
    return id;
  }

  async #keepStreaming(signal: AbortSignal): Promise<void> {
    for (let isAfterGap = false; !signal.aborted; isAfterGap = true) {
      try {
        const response = await this.send('GET', undefined, true, signal);
        if (!response.isEventStream) throw new Error(await response.text());
        if (isAfterGap) for (const { method } of LIST_CHANGES) this.#emit(notificationText(method));
        await GatewayLink.read(response, this.#emit);
      } catch {
        await pause(4 * REOPEN_MS, signal);
      }
      await pause(REOPEN_MS, signal);
    }
  }
}
