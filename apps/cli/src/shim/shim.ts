import { once } from 'node:events';
import { within } from '@toolbus/async';
import { ErrorCode, type JsonText, limits, messageOf, ToolbusError } from '@toolbus/contracts';
import {
  errorText,
  LineWriter,
  type Message,
  MetaKey,
  NO_ID,
  Notification,
  parseMessage,
  readLines,
  type RequestMessage,
  resultText,
} from '@toolbus/protocol';
import type { HttpResponse } from '@toolbus/protocol/http-client';
import type { AddressOptions } from '../gateway-address.ts';
import { GatewayLink } from './gateway-link.ts';
import { LegacySession } from './legacy-session.ts';
import { ModernRequests } from './modern-requests.ts';

/** Everything else only reads or sets, and can be sent twice. */
const MAY_HAVE_EFFECTS = new Set(['tools/call', 'prompts/get', 'resources/read']);

const lostGateway = (cause: string): ToolbusError =>
  new ToolbusError(
    ErrorCode.OutcomeUnknown,
    `The outcome is unknown: the connection to the gateway was lost (${cause}). The call was not repeated.`,
  );

const isResponse = (text: JsonText): boolean =>
  !text.startsWith('{"jsonrpc":"2.0","method"') && !/^\{"jsonrpc":"2.0","id":"[\w-]+","method"/.test(text);

/** Carries one stdio client's messages to a gateway's Streamable HTTP endpoint, as they are. */
export async function runShim(options: AddressOptions): Promise<void> {
  const writer = new LineWriter(process.stdout);
  const emit = (text: JsonText): void => writer.write(text);
  const link = await GatewayLink.open(options);
  const session = new LegacySession(link, emit);
  const modern = new ModernRequests(link);
  /** By id. */
  const running = new Map<JsonText, AbortController>();
  const underWay = new Set<Promise<void>>();
  let isInitialized = false;

  /** Makes sure that the request gets a response under its own id. */
  async function relay(id: JsonText, response: HttpResponse): Promise<void> {
    if (response.status >= 400) {
      const parsed = parseMessage(await response.text());
      const error =
        !Array.isArray(parsed) && parsed.kind === 'error'
          ? parsed.error
          : lostGateway(`HTTP ${response.status}`);
      return emit(errorText(id, error));
    }
    let last = '';
    await GatewayLink.read(response, (text) => emit((last = text)));
    if (last === '' || !isResponse(last)) throw lostGateway('its reply ended early');
  }

  async function send(message: RequestMessage, text: JsonText, signal: AbortSignal): Promise<void> {
    const { id, method, params } = message;
    const repeatable = !MAY_HAVE_EFFECTS.has(method);
    if (params.object('_meta')?.has(MetaKey.protocolVersion)) {
      if (method === 'subscriptions/listen') return modern.listen(message, text, signal, emit);
      return relay(id, await modern.send(message, text, repeatable, signal));
    }
    if (method === 'initialize') {
      isInitialized = true;
      return session.initialize(text, (response) => relay(id, response));
    }
    if (method === 'ping' && !isInitialized) return emit(resultText(id, '{}'));
    session.remember(message, text);
    return relay(id, await session.send('POST', text, repeatable, signal));
  }

  async function request(message: RequestMessage, text: JsonText): Promise<void> {
    const controller = new AbortController();
    running.set(message.id, controller);
    try {
      await send(message, text, controller.signal);
    } catch (error) {
      if (!controller.signal.aborted)
        emit(errorText(message.id, error instanceof ToolbusError ? error : lostGateway(messageOf(error))));
    } finally {
      if (running.get(message.id) === controller) running.delete(message.id);
    }
  }

  function receive(message: Message | Message[], text: JsonText): void {
    if (!Array.isArray(message)) {
      if (message.kind === 'invalid') return emit(errorText(message.id, message.error));
      if (message.kind === 'request') {
        const handled = request(message, text).finally(() => underWay.delete(handled));
        if (message.method !== 'subscriptions/listen') underWay.add(handled);
        return;
      }
      // Hanging up is what cancels a modern request.
      if (message.kind === 'notification' && message.method === Notification.cancelled)
        running.get(message.params.text('requestId') ?? NO_ID)?.abort();
      if (!isInitialized) return;
    }
    const posted = session
      .send('POST', text)
      .then((response) => GatewayLink.read(response, Array.isArray(message) ? emit : () => {}))
      .catch((error: unknown) => console.error(`toolbus: ${messageOf(error)}`))
      .finally(() => underWay.delete(posted));
    underWay.add(posted);
  }

  readLines(process.stdin, {
    line: (text) => receive(parseMessage(text), text),
    oversized: (message) => receive(message, ''),
  });
  await Promise.race([once(process.stdin, 'end'), once(process.stdout, 'error')]);
  await within(limits.drainMs, Promise.all(underWay));
  session.close();
  writer.flush();
}
