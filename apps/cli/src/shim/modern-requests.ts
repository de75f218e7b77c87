import { pause } from '@toolbus/async';
import { ErrorCode, type Payload, type Update } from '@toolbus/contracts';
import {
  asObject,
  asString,
  elementsOf,
  type HeaderParam,
  headerParamsOf,
  JsonObject,
  LIST_CHANGES,
  MetaKey,
  missedChanges,
  modernHeaders,
  Notification,
  paramHeadersFor,
  parseMessage,
  readError,
  type RequestMessage,
  requestText,
  subscriptionText,
  TARGET_PARAM,
} from '@toolbus/protocol';
import type { HttpResponse } from '@toolbus/protocol/http-client';
import type { GatewayLink } from './gateway-link.ts';
import { type Emit, errorIn, readMessages } from './gateway-responses.ts';

const REOPEN_MS = 200;

function missedUnder(filter: JsonObject | undefined): Update[] {
  const uris = elementsOf(filter?.text('resourceSubscriptions') ?? '[]').flatMap(
    (uri) => asString(uri) ?? [],
  );
  return missedChanges(
    uris,
    LIST_CHANGES.filter(({ flag }) => filter?.text(flag) === 'true'),
  );
}

/** Gives a modern stdio client's requests the headers that HTTP asks for. */
export class ModernRequests {
  readonly #link: GatewayLink;
  #headerParams = new Map<string | undefined, HeaderParam[]>();

  constructor(link: GatewayLink) {
    this.#link = link;
  }

  async send(
    message: RequestMessage,
    body: Payload,
    repeatable: boolean,
    signal: AbortSignal,
  ): Promise<HttpResponse> {
    const response = await this.#post(message, body, repeatable, signal);
    if (response.status !== 400 || message.method !== 'tools/call') return response;
    const text = await response.text();
    if (readError(errorIn(text) ?? '{}').code !== ErrorCode.HeaderMismatch)
      return { ...response, text: async () => text };
    // The tool wants some arguments as headers too, and only its schema says which.
    await this.#learnHeaderParams(message, signal);
    return this.#post(message, body, false, signal);
  }

  /**
   * Listens again when the stream ends. The client sees one acknowledgement, and then what it may have missed.
   * Resolves with the gateway's refusal, or with nothing once the signal aborts.
   */
  async listen(
    message: RequestMessage,
    body: Payload,
    signal: AbortSignal,
    emit: Emit,
  ): Promise<HttpResponse | undefined> {
    let isAcknowledged = false;
    const onMessage = (text: Payload): void => {
      const update = parseMessage(text);
      // A result only says that this stream is over.
      if (Array.isArray(update) || update.kind !== 'notification') return;
      if (update.method !== Notification.acknowledged) return emit(text);
      if (isAcknowledged)
        for (const missed of missedUnder(update.params.object('notifications')))
          emit(subscriptionText(missed, message.id));
      else emit(text);
      isAcknowledged = true;
    };
    while (!signal.aborted) {
      try {
        const response = await this.#post(message, body, true, signal);
        const isFinal = !isAcknowledged || (response.status >= 400 && response.status < 500);
        if (!response.isEventStream && isFinal) return response;
        await readMessages(response, onMessage);
      } catch (error) {
        if (!isAcknowledged) throw error;
      }
      await pause(REOPEN_MS, signal);
    }
    return undefined;
  }

  #post(
    { method, params }: RequestMessage,
    body: Payload,
    repeatable: boolean,
    signal: AbortSignal,
  ): Promise<HttpResponse> {
    const revision = params.object('_meta')?.string(MetaKey.protocolVersion) ?? '';
    const target = params.string(TARGET_PARAM.get(method) ?? '');
    const marked = method === 'tools/call' ? this.#headerParams.get(target) : undefined;
    const headers = modernHeaders(
      revision,
      method,
      target,
      marked && paramHeadersFor(marked, params.toPayload()),
    );
    return this.#link.send({ method: 'POST', headers, body, signal }, { repeatable });
  }

  async #learnHeaderParams(call: RequestMessage, signal: AbortSignal): Promise<void> {
    const list = {
      ...call,
      method: 'tools/list',
      params: new JsonObject().set('_meta', call.params.text('_meta')),
    };
    const response = await this.#post(
      list,
      requestText(0, list.method, list.params.toString()),
      true,
      signal,
    );
    const tools = elementsOf(
      asObject(await response.text())
        ?.object('result')
        ?.text('tools') ?? '[]',
    );
    this.#headerParams = new Map(tools.map((tool) => [asObject(tool)?.string('name'), headerParamsOf(tool)]));
  }
}
