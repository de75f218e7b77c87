import type { IncomingMessage } from 'node:http';
import { aborted, within } from '@toolbus/async';
import type { Intake } from '@toolbus/bus';
import { deliverMessage, ErrorCode, limits, ToolbusError } from '@toolbus/contracts';
import { errorText, parseMessage } from '@toolbus/protocol';
import { randomSecret } from '@toolbus/secrets';
import { DuplexClient } from '../duplex-client.ts';
import type { Transport } from '../transport.ts';
import { readJsonBody } from './body.ts';
import { statusOf } from './errors.ts';
import type { Reply } from './replies.ts';

/** A post runs with the rights of its stream, so a user's narrower key must not reach their wider key's stream. */
const rightsOf = ({ caller }: Reply): string => [caller.id, ...caller.profiles].join('/');

/** The 2024-11-05 transport. Its posts can land on any replica, and are handed to the one that holds the stream. */
export class SseEndpoint {
  readonly #transport: Transport;
  readonly #streams = new Map<string, { user: string; client: DuplexClient }>();
  readonly #intake: Intake;

  constructor(transport: Transport) {
    this.#transport = transport;
    this.#intake = transport.bus.serve(deliverMessage, ({ stream, user, body }) => {
      const open = this.#streams.get(stream);
      if (open?.user === user) open.client.receive(parseMessage(body));
      return { delivered: open?.user === user };
    });
  }

  handle(request: IncomingMessage, reply: Reply): Promise<void> {
    const url = new URL(request.url ?? '', 'http://toolbus');
    const sessionId = url.searchParams.get('sessionId');
    if (request.method === 'GET') return this.#stream(url.pathname, reply);
    if (request.method === 'POST' && sessionId !== null) return this.#post(request, reply, sessionId);
    // Clients that try Streamable HTTP first fall back on this status.
    throw new ToolbusError(
      ErrorCode.MethodNotAllowed,
      'Open this endpoint with GET. Streamable HTTP is at /mcp.',
    );
  }

  close(): Promise<void> {
    return this.#intake.drain();
  }

  async #stream(path: string, reply: Reply): Promise<void> {
    const { bus, endless } = this.#transport;
    const stream = randomSecret();
    const client = new DuplexClient(this.#transport, reply);
    this.#streams.set(stream, { user: rightsOf(reply), client });
    if (reply.send(`${path}?sessionId=${bus.replica}.${stream}`, 'endpoint')) {
      await aborted(reply.endlessSignal(endless));
      if (!reply.response.destroyed) await within(limits.drainMs, client.finish());
    }
    this.#streams.delete(stream);
    await client.close();
    reply.end();
  }

  async #post(request: IncomingMessage, reply: Reply, sessionId: string): Promise<void> {
    const { bus } = this.#transport;
    const body = await readJsonBody(request);
    const message = parseMessage(body);
    if (!Array.isArray(message) && message.kind === 'invalid')
      return reply.end(errorText(message.id, message.error), statusOf(message.error));

    const [replica = '', stream = ''] = sessionId.split('.');
    const isLive = bus.replicas(deliverMessage).includes(replica);
    if (
      !isLive ||
      !(await bus.request(deliverMessage, { stream, user: rightsOf(reply), body }, { replica })).delivered
    ) {
      throw new ToolbusError(
        ErrorCode.NotFound,
        'This session is unknown or has ended. Open the event stream again.',
      );
    }
    reply.end();
  }
}
