import { CallList, CallSignal } from '@toolbus/async';
import { type Payload, toPublicError } from '@toolbus/contracts';
import {
  BATCHING_REVISION,
  errorText,
  type JsonObject,
  type Message,
  NO_ID,
  Notification,
  type RequestMessage,
  resultText,
} from '@toolbus/protocol';
import type { Requester } from './dispatch.ts';
import { answerBatch, noBatches, notInitialized } from './legacy/batches.ts';
import type { Session } from './legacy/sessions.ts';
import { answerModern, isModernRequest } from './modern.ts';
import { RunningCalls } from './running-calls.ts';
import type { Transport } from './transport.ts';

const OWNER = 'this client';

/** A client of either era on a channel that carries everything in both directions: stdio, or `/sse`. */
export class DuplexClient {
  readonly #transport: Transport;
  readonly #requester: Requester;
  readonly #modernCalls = new RunningCalls();
  readonly #underWay = new CallList<Promise<void>>();
  readonly #closed = new AbortController();
  #notifications: AbortController | undefined;
  /** A promise, because a client may send its next request without waiting for the result of `initialize`. */
  #session: Promise<Session | undefined> | undefined;

  constructor(transport: Transport, requester: Requester) {
    this.#transport = transport;
    this.#requester = requester;
  }

  receive(message: Message | Message[]): void {
    const handled = this.#handle(message)
      .catch((error: unknown) => errorText(NO_ID, toPublicError(error, this.#transport.log)))
      .then((response) => {
        this.#underWay.delete(entry);
        if (response !== undefined) this.#requester.send(response);
      });
    const entry = this.#underWay.add(handled);
  }

  /** Ends its subscriptions, and resolves once its calls have been answered. */
  async finish(): Promise<void> {
    this.#closed.abort();
    while (this.#underWay.size > 0) await Promise.all(this.#underWay.values());
  }

  /** The client is gone. */
  async close(): Promise<void> {
    this.#closed.abort();
    this.#modernCalls.cancelAll(OWNER);
    await this.#endSession(this.#session);
  }

  async #endSession(pending: Promise<Session | undefined> | undefined): Promise<void> {
    const session = await pending;
    if (!session) return;
    this.#notifications?.abort();
    this.#transport.legacy.cancelAll(session);
    await this.#transport.legacy.sessions.forget(session);
  }

  async #handle(message: Message | Message[]): Promise<Payload | undefined> {
    const { legacy } = this.#transport;
    if (Array.isArray(message)) {
      const session = await this.#session;
      if (session?.revision !== BATCHING_REVISION) return errorText(NO_ID, noBatches());
      return answerBatch(legacy, session, this.#requester, message);
    }
    if (message.kind === 'invalid') return errorText(message.id, message.error);
    if (message.kind === 'request') return this.#answer(message);

    const isCancellation = message.kind === 'notification' && message.method === Notification.cancelled;
    if (isCancellation && this.#modernCalls.cancel(OWNER, message.params.text('requestId') ?? ''))
      return undefined;
    const session = await this.#session;
    if (session) await legacy.receive(session, message);
    return undefined;
  }

  async #answer(message: RequestMessage): Promise<Payload | undefined> {
    const meta = message.params.object('_meta');
    if (isModernRequest(meta)) return this.#answerModern(message, meta);
    if (message.method === 'initialize') return this.#initialize(message);
    const session = await this.#session;
    if (session) return this.#transport.legacy.answer(session, this.#requester, message, meta);
    return message.method === 'ping' ? resultText(message.id, '{}') : errorText(message.id, notInitialized());
  }

  async #answerModern(message: RequestMessage, meta: JsonObject | undefined): Promise<Payload | undefined> {
    const signal = new CallSignal();
    const entry = this.#modernCalls.add(OWNER, message.id, signal);
    const cancel = (): void => signal.abort();
    const isListen = message.method === 'subscriptions/listen';
    if (isListen) this.#closed.signal.addEventListener('abort', cancel);
    const { text } = await answerModern(this.#transport.dispatch, this.#requester, { message, meta, signal });
    const wasCancelled = signal.aborted;
    this.#modernCalls.remove(entry);
    if (isListen) {
      this.#closed.signal.removeEventListener('abort', cancel);
      cancel();
    }
    return wasCancelled ? undefined : text;
  }

  /** Sends the result itself, so that no notification can come before it. */
  async #initialize(message: RequestMessage): Promise<undefined> {
    const { legacy } = this.#transport;
    const start = async (
      previous: Promise<Session | undefined> | undefined,
    ): Promise<Session | undefined> => {
      await this.#endSession(previous);
      const { text, session } = await legacy.initialize(message, this.#requester);
      this.#requester.send(text);
      if (session && !this.#closed.signal.aborted) {
        this.#notifications = new AbortController();
        void legacy.stream(session, this.#requester, this.#notifications.signal);
      }
      return session;
    };
    await (this.#session = start(this.#session));
  }
}
