import { pause } from '@toolbus/async';
import { ErrorCode, type JsonText } from '@toolbus/contracts';
import {
  asObject,
  elementsOf,
  type HeaderParam,
  headerParamsOf,
  JsonObject,
  LIST_CHANGES,
  MetaKey,
  modernHeaders,
  Notification,
  notificationText,
  paramHeadersFor,
  type RequestMessage,
  requestText,
  TARGET_PARAM,
} from '@toolbus/protocol';
import type { HttpResponse } from '@toolbus/protocol/http-client';
import { GatewayLink } from './gateway-link.ts';

const REOPEN_MS = 200;

/** Gives a modern stdio client's requests the headers that HTTP asks for. */
export class ModernRequests {
  readonly #link: GatewayLink;
  #headerParams = new Map<string | undefined, HeaderParam[]>();

  constructor(link: GatewayLink) {
    this.#link = link;
  }

  async send(
    message: RequestMessage,
    body: JsonText,
    repeatable: boolean,
    signal: AbortSignal,
  ): Promise<HttpResponse> {
    const response = await this.#post(message, body, repeatable, signal);
    if (response.status !== 400 || message.method !== 'tools/call') return response;
    const text = await response.text();
    if (!text.includes(String(ErrorCode.HeaderMismatch))) return { ...response, text: async () => text };
    // The tool wants some arguments as headers too, and only its schema says which.
    await this.#learnHeaderParams(message, signal);
    return this.#post(message, body, false, signal);
  }

  /** Listens again when the stream ends. The client sees one acknowledgement, and then what it may have missed. */
  async listen(
    message: RequestMessage,
    body: JsonText,
    signal: AbortSignal,
    emit: (text: JsonText) => void,
  ): Promise<void> {
    let acknowledgements = 0;
    const onMessage = (text: JsonText): void => {
      const method = JsonObject.parse(text).string('method');
      if (method === undefined && acknowledgements > 0) return;
      if (method !== Notification.acknowledged || acknowledgements++ === 0) return emit(text);
      const tag = `{"_meta":{"${MetaKey.subscriptionId}":${message.id}}}`;
      const filter = message.params.object('notifications');
      for (const list of LIST_CHANGES)
        if (filter?.text(list.flag) === 'true') emit(notificationText(list.method, tag));
    };
    do {
      try {
        await GatewayLink.read(await this.#post(message, body, true, signal), onMessage);
      } catch (error) {
        if (acknowledgements === 0) throw error;
      }
      if (acknowledgements === 0) return;
      await pause(REOPEN_MS, signal);
    } while (!signal.aborted);
  }

  #post(
    { method, params }: RequestMessage,
    body: JsonText,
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
      marked && paramHeadersFor(marked, params.toString()),
    );
    return this.#link.send({ method: 'POST', headers, body, signal }, repeatable);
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
