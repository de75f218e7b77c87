import { pause } from '@toolbus/async';
import { type JsonText, messageOf, type Payload } from '@toolbus/contracts';
import {
  errorText,
  type Message,
  MetaKey,
  NO_ID,
  Notification,
  type RequestMessage,
  resultText,
  TARGET_PARAM,
} from '@toolbus/protocol';
import { AwaitedResponses } from './awaited-responses.ts';
import type { GatewayLink } from './gateway-link.ts';
import type { Emit } from './gateway-responses.ts';
import { LegacySession } from './legacy-session.ts';
import { ModernRequests } from './modern-requests.ts';

const CANCEL_AGAIN_MS = 500;

const isModern = ({ params }: RequestMessage): boolean =>
  params.object('_meta')?.has(MetaKey.protocolVersion) ?? false;

/** Sends each of a client's messages the way that its era takes over HTTP. */
export class Relay {
  readonly #emit: Emit;
  readonly #session: LegacySession;
  readonly #modern: ModernRequests;
  readonly #byId = new Map<JsonText, AwaitedResponses>();
  /** All but listens, which never end by themselves. */
  readonly #posts = new Set<Promise<void>>();

  constructor(link: GatewayLink, emit: Emit) {
    this.#emit = emit;
    this.#session = new LegacySession(link, emit);
    this.#modern = new ModernRequests(link);
  }

  receive(message: Message | Message[], text: Payload): void {
    if (Array.isArray(message)) return this.#receiveBatch(message, text);
    if (message.kind === 'invalid') return this.#emit(errorText(message.id, message.error));
    if (message.kind === 'request') {
      const isEndless = message.method === 'subscriptions/listen';
      return this.#post([message.id], (awaited) => this.#request(message, text, awaited), isEndless);
    }
    if (message.kind === 'notification' && message.method === Notification.cancelled)
      return this.#post([], () => this.#cancel(message.params.text('requestId') ?? NO_ID, text));
    this.#post([], () => this.#session.tell(text));
  }

  /** Resolves once all that the client has sent has been dealt with. */
  async settled(): Promise<void> {
    await Promise.all(this.#posts);
  }

  /** Ends what is still running, as a server's exit would. */
  async close(): Promise<void> {
    const hasCalls = this.#byId.size > 0;
    for (const [id, awaited] of this.#byId) awaited.cancel(id);
    await this.#session.close(hasCalls);
  }

  #receiveBatch(batch: readonly Message[], text: Payload): void {
    const requests = batch.filter((message) => message.kind === 'request');
    for (const request of requests) this.#session.remember(request);
    this.#post(
      requests.map(({ id }) => id),
      async (awaited) => awaited.forward(await this.#session.post(text, { withdrawn: awaited.signal })),
    );
  }

  #post(
    ids: readonly JsonText[],
    send: (awaited: AwaitedResponses) => Promise<void>,
    isEndless = false,
  ): void {
    const awaited = new AwaitedResponses(ids, this.#emit);
    for (const id of ids) this.#byId.set(id, awaited);
    const done = send(awaited)
      .catch((error: unknown) =>
        ids.length > 0 ? awaited.fail(error) : console.error(`toolbus: ${messageOf(error)}`),
      )
      .finally(() => {
        this.#posts.delete(done);
        for (const id of ids) if (this.#byId.get(id) === awaited) this.#byId.delete(id);
      });
    if (!isEndless) this.#posts.add(done);
  }

  async #request(message: RequestMessage, text: Payload, awaited: AwaitedResponses): Promise<void> {
    const { id, method } = message;
    const { signal } = awaited;
    // The other methods only read or set, and can be sent twice.
    const repeatable = !TARGET_PARAM.has(method);
    if (isModern(message)) {
      if (method !== 'subscriptions/listen')
        return awaited.forward(await this.#modern.send(message, text, repeatable, signal));
      const refusal = await this.#modern.listen(message, text, signal, this.#emit);
      return refusal && awaited.forward(refusal);
    }
    if (method === 'initialize')
      return this.#session.initialize(text, (response) => awaited.forward(response));
    if (method === 'ping' && !this.#session.isStarted) return this.#emit(resultText(id, '{}'));
    this.#session.remember(message);
    return awaited.forward(await this.#session.post(text, { repeatable, withdrawn: signal }));
  }

  /** Hanging up cancels a modern request. A legacy cancellation can overtake its request, so it is sent until that ends. */
  async #cancel(id: JsonText, text: Payload): Promise<void> {
    const awaited = this.#byId.get(id);
    if (!awaited) return;
    awaited.cancel(id);
    if (!this.#session.isStarted) return;
    while (this.#byId.get(id) === awaited) {
      await this.#session.tell(text);
      await pause(CANCEL_AGAIN_MS);
    }
  }
}
