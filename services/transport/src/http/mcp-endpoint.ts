import type { IncomingMessage } from 'node:http';
import type { Unsubscribe } from '@toolbus/bus';
import { ErrorCode, streamOpened, ToolbusError } from '@toolbus/contracts';
import {
  BATCHING_REVISION,
  errorText,
  Header,
  isLegacy,
  type JsonObject,
  LEGACY_REVISIONS,
  type Message,
  parseMessage,
  readError,
  type RequestMessage,
  unsupportedRevision,
} from '@toolbus/protocol';
import { randomId } from '@toolbus/secrets';
import { answerBatch, noBatches, notInitialized } from '../legacy/batches.ts';
import type { Session } from '../legacy/sessions.ts';
import { answerModern, isModernRequest } from '../modern.ts';
import type { Transport } from '../transport.ts';
import { readJsonBody } from './body.ts';
import { statusOf } from './errors.ts';
import type { Reply } from './replies.ts';

const headerOf = (request: IncomingMessage, name: string): string | undefined =>
  request.headers[name]?.toString();

function hasModernHeader(request: IncomingMessage): boolean {
  return !isLegacy(headerOf(request, Header.revision) ?? '') && !(Header.session in request.headers);
}

const methodNotAllowed = (cause: string): ToolbusError => new ToolbusError(ErrorCode.MethodNotAllowed, cause);

/** Streamable HTTP, for both eras. */
export class McpEndpoint {
  readonly #transport: Transport;
  /** The one stream of each legacy session that has its stream here. */
  readonly #streams = new Map<string, { id: string; reply: Reply }>();
  readonly close: Unsubscribe;

  constructor(transport: Transport) {
    this.#transport = transport;
    this.close = transport.bus.subscribe(streamOpened, ({ session, stream }) => {
      const open = this.#streams.get(session);
      if (open && open.id !== stream) open.reply.response.destroy();
    });
  }

  async handle(request: IncomingMessage, reply: Reply): Promise<void> {
    if (request.method === 'POST') {
      const message = parseMessage(await readJsonBody(request));
      return await (!Array.isArray(message) && message.kind === 'request'
        ? this.#answer(request, reply, message)
        : this.#receive(request, reply, message));
    }
    if (request.method !== 'GET' && request.method !== 'DELETE')
      throw methodNotAllowed('MCP messages are sent with POST.');
    if (hasModernHeader(request))
      throw methodNotAllowed('In this revision, MCP messages are sent with POST only.');
    const session = this.#sessionOf(request, reply);
    return request.method === 'GET' ? this.#stream(session, reply) : this.#delete(session, reply);
  }

  async #receive(
    request: IncomingMessage,
    reply: Reply,
    message: Exclude<Message, RequestMessage> | Message[],
  ): Promise<void> {
    const { legacy } = this.#transport;
    if (Array.isArray(message)) {
      const session = Header.session in request.headers ? this.#sessionOf(request, reply) : undefined;
      if (session?.revision !== BATCHING_REVISION) throw noBatches();
      reply.isKeptAlive = true;
      return reply.end(await answerBatch(legacy, session, reply, message));
    }
    if (message.kind === 'invalid')
      return reply.end(errorText(message.id, message.error), statusOf(message.error));
    if (!hasModernHeader(request)) await legacy.receive(this.#sessionOf(request, reply), message);
    reply.end();
  }

  #answer(request: IncomingMessage, reply: Reply, message: RequestMessage): Promise<void> {
    const meta = message.params.object('_meta');
    // The session's id is a header, which a stream that had already begun could not carry.
    reply.isKeptAlive = message.method !== 'initialize';
    if (isModernRequest(meta) || hasModernHeader(request))
      return this.#answerModern(request, reply, message, meta);
    if (message.method === 'initialize') return this.#initialize(reply, message);
    reply.requestId = message.id;
    return this.#answerLegacy(this.#sessionOf(request, reply), reply, message, meta);
  }

  /** Hanging up does not cancel a legacy call. */
  async #answerLegacy(
    session: Session,
    reply: Reply,
    message: RequestMessage,
    meta: JsonObject | undefined,
  ): Promise<void> {
    const response = await this.#transport.legacy.answer(session, reply, message, meta);
    if (response === undefined) reply.startStream();
    reply.end(response);
  }

  async #answerModern(
    { headers }: IncomingMessage,
    reply: Reply,
    message: RequestMessage,
    meta: JsonObject | undefined,
  ): Promise<void> {
    const { dispatch, endless } = this.#transport;
    const signal =
      message.method === 'subscriptions/listen' ? reply.endlessSignal(endless) : reply.hangUpSignal();
    const { text, status } = await answerModern(dispatch, reply, { message, meta, signal, headers });
    // A stream that ends with no result tells the client to listen again, on a transport that is not stopping.
    reply.end(signal.aborted ? undefined : text, status);
  }

  async #initialize(reply: Reply, message: RequestMessage): Promise<void> {
    const { legacy } = this.#transport;
    const { text, session, error } = await legacy.initialize(message, reply);
    if (session)
      reply.end(text, 200, { [Header.session]: legacy.sessions.tokenOf(session, reply.caller, reply.scope) });
    else reply.end(text, error === undefined ? 400 : statusOf(readError(error)));
  }

  async #stream(session: Session, reply: Reply): Promise<void> {
    const { bus, legacy, endless } = this.#transport;
    const stream = { id: randomId(), reply };
    this.#streams.get(session.id)?.reply.response.destroy();
    this.#streams.set(session.id, stream);
    bus.publish(streamOpened, { session: session.id, stream: stream.id });
    reply.startStream();
    await legacy.stream(session, reply, reply.endlessSignal(endless));
    if (this.#streams.get(session.id) === stream) this.#streams.delete(session.id);
    reply.end();
  }

  async #delete(session: Session, reply: Reply): Promise<void> {
    const { legacy } = this.#transport;
    legacy.cancelAll(session);
    await legacy.sessions.update(session, ({ expiresAt }) => ({
      expiresAt,
      subscriptions: [],
      deleted: true,
    }));
    reply.end('{}');
  }

  #sessionOf(request: IncomingMessage, { caller, scope }: Reply): Session {
    const token = headerOf(request, Header.session);
    if (token === undefined) throw notInitialized();
    const session = this.#transport.legacy.sessions.find(token, caller, scope);
    if (!session)
      throw new ToolbusError(
        ErrorCode.NotFound,
        'This session is unknown or has ended. Send "initialize" to start a new one.',
      );
    const revision = headerOf(request, Header.revision);
    if (revision !== undefined && !LEGACY_REVISIONS.includes(revision)) throw unsupportedRevision(revision);
    return session;
  }
}
