import { isLegacy, MetaKey, Notification } from '@toolbus/protocol';
import { z } from 'zod';
import { Connection, headerLines } from './connection.ts';
import type { HttpResponse } from './response-reader.ts';

/** Where a gateway offers the echo tool. */
export interface Endpoint {
  readonly port: number;
  readonly tool: string;
  readonly headers: Readonly<Record<string, string>>;
}

const PATH = '/mcp';
const CLIENT_INFO = { name: 'bench', version: '1.0.0' };

const Initialized = z.object({ result: z.object({ protocolVersion: z.string() }) });
const Echoed = z.object({
  id: z.number(),
  result: z.object({
    content: z.tuple([z.object({ text: z.string() })]),
    isError: z.literal(false).optional(),
  }),
});

const unexpected = ({ status, body }: HttpResponse): Error =>
  new Error(`Wrong reply, HTTP ${status}: ${body.slice(0, 200).replaceAll(/\s+/g, ' ')}`);

/** The body, or the last event if it is a stream. */
function replyOf(response: HttpResponse): unknown {
  const { status, body } = response;
  if (status !== 200) throw unexpected(response);
  if (body.startsWith('{')) return JSON.parse(body);
  const start = `\n${body}`.lastIndexOf('\ndata:') + 'data:'.length;
  return JSON.parse(body.slice(start, body.indexOf('\n', start)));
}

/** Returns the header that continues the session, where the gateway keeps sessions. */
async function initialize(
  { port, headers }: Endpoint,
  protocolVersion: string,
): Promise<Endpoint['headers']> {
  using connection = await Connection.open(port);
  const send = (message: object, more = {}): Promise<HttpResponse> =>
    connection.post(
      PATH,
      headerLines({ ...headers, ...more }),
      JSON.stringify({ jsonrpc: '2.0', ...message }),
    );

  const params = { protocolVersion, capabilities: {}, clientInfo: CLIENT_INFO };
  const response = await send({ id: 0, method: 'initialize', params });
  if (Initialized.safeParse(replyOf(response)).data?.result.protocolVersion !== protocolVersion)
    throw unexpected(response);
  const id = /^mcp-session-id: (.+)$/im.exec(response.head)?.[1];
  const session: Endpoint['headers'] = id === undefined ? {} : { 'mcp-session-id': id };
  await send({ method: Notification.initialized }, session);
  return session;
}

/** Calls the echo tool with a message that needs no escaping, and fails unless just that comes back. */
export type Session = (connection: Connection, message: string) => Promise<void>;

export async function openSession({ port, tool, headers }: Endpoint, revision: string): Promise<Session> {
  const common = {
    ...headers,
    accept: 'application/json, text/event-stream',
    'mcp-protocol-version': revision,
  };
  const ofEra = isLegacy(revision)
    ? await initialize({ port, tool, headers: common }, revision)
    : { 'mcp-method': 'tools/call', 'mcp-name': tool };
  const lines = headerLines({ ...common, ...ofEra });
  const meta = {
    [MetaKey.protocolVersion]: revision,
    [MetaKey.clientCapabilities]: {},
    [MetaKey.clientInfo]: CLIENT_INFO,
  };
  const params = `${isLegacy(revision) ? '' : `"_meta":${JSON.stringify(meta)},`}"name":${JSON.stringify(tool)}`;
  let calls = 0;

  return async (connection, message) => {
    const id = ++calls;
    const body = `{"jsonrpc":"2.0","id":${id},"method":"tools/call","params":{${params},"arguments":{"message":"${message}"}}}`;
    const response = await connection.post(PATH, lines, body);
    const reply = Echoed.safeParse(replyOf(response)).data;
    if (reply?.id !== id || reply.result.content[0].text !== message) throw unexpected(response);
  };
}
