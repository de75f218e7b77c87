import type { ChildProcessByStdio } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { Header, MetaKey, MODERN, modernHeaders, NEWEST_LEGACY, Notification } from '@toolbus/protocol';
import { fill } from './cut-out.ts';
import { type Address, readMessages, send, withHeaders } from './http.ts';
import { onLines, writeAll } from './lines.ts';

const REPLY_MS = 60_000;
const CLIENT_INFO = { name: 'bench', version: '1.0.0' };
const NOTIFICATION_START = '{"jsonrpc":"2.0","method"';

interface Params {
  readonly name?: string;
  readonly uri?: string;
  readonly _meta?: object;
  readonly [key: string]: unknown;
}

type Post = (parts: Buffer[], method: string, params: Params) => Promise<void> | void;

export interface Reply {
  readonly id: number;
  readonly bytes: Buffer;
  /** Those that came before it. */
  readonly notifications: readonly Buffer[];
}

export const MODERN_META = {
  [MetaKey.protocolVersion]: MODERN,
  [MetaKey.clientCapabilities]: {},
  [MetaKey.clientInfo]: CLIENT_INFO,
};

/** An MCP client with one request at a time. It leaves replies unparsed, for whoever has stopped the clock. */
export class Client {
  readonly #post: Post;
  readonly #meta: object | undefined;
  #onReply: ((reply: Buffer) => void) | undefined;
  #notifications: Buffer[] = [];
  #lastId = 0;

  constructor(post: Post, meta?: object) {
    this.#post = post;
    this.#meta = meta;
  }

  readonly receive = (message: Buffer): void => {
    if (message.toString('latin1', 0, NOTIFICATION_START.length) === NOTIFICATION_START)
      this.#notifications.push(message);
    else this.#onReply?.(message);
  };

  /** `value` goes where `params` has a hole. */
  async request(method: string, params: Params = {}, value?: Buffer): Promise<Reply> {
    const id = ++this.#lastId;
    const notifications = (this.#notifications = []);
    const _meta = { ...this.#meta, ...params._meta };
    const parts = fill({ jsonrpc: '2.0', id, method, params: { ...params, _meta } }, value);
    let timer: NodeJS.Timeout | undefined;
    const replied = new Promise<Buffer>((resolve, reject) => {
      this.#onReply = resolve;
      timer = setTimeout(() => reject(new Error(`No reply to ${method}.`)), REPLY_MS);
    });
    const [bytes] = await Promise.all([replied, this.#post(parts, method, params)]).finally(() =>
      clearTimeout(timer),
    );
    return { id, bytes, notifications };
  }

  async initialize(): Promise<this> {
    await this.request('initialize', {
      protocolVersion: NEWEST_LEGACY,
      capabilities: {},
      clientInfo: CLIENT_INFO,
    });
    const method = Notification.initialized;
    await this.#post(fill({ jsonrpc: '2.0', method }), method, {});
    return this;
  }
}

export function modernClient(address: Address): Client {
  const client: Client = new Client(async (parts, method, { name, uri }) => {
    const headers = modernHeaders(MODERN, method, name ?? uri);
    await readMessages(await send(withHeaders(address, headers), 'POST', '/mcp', parts), client.receive);
  }, MODERN_META);
  return client;
}

export function legacyClient(address: Address): Promise<Client> {
  let inSession = address;
  const client: Client = new Client(async (parts) => {
    const response = await send(inSession, 'POST', '/mcp', parts);
    const session = response.headers[Header.session]?.toString();
    if (session) inSession = withHeaders(address, { [Header.session]: session });
    await readMessages(response, client.receive);
  });
  return client.initialize();
}

export async function sseClient(address: Address): Promise<Client> {
  const stream = await send(address, 'GET', '/sse');
  let client: Client | undefined;
  const opened = await new Promise<Client>((resolve, reject) => {
    readMessages(stream, (data) => {
      if (client) return client.receive(data);
      client = new Client(
        async (parts) => void (await send(address, 'POST', data.toString(), parts)).resume(),
      );
      resolve(client);
    }).catch(reject);
  });
  return opened.initialize();
}

export function stdioClient({
  stdin,
  stdout,
}: ChildProcessByStdio<Writable, Readable, null>): Promise<Client> {
  const client = new Client((parts) => writeAll(stdin, [...parts, '\n']));
  onLines(stdout, client.receive);
  return client.initialize();
}
