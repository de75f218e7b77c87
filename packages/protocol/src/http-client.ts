// The client's side of MCP over HTTP, for remote servers and for the stdio shim.
import { limits, type Payload } from '@toolbus/contracts';
import { createParser } from 'eventsource-parser';
import { Agent, type Dispatcher, EnvHttpProxyAgent, request } from 'undici';
import { decodeBytes } from './lines.ts';
import { tooLarge } from './messages.ts';

export interface HttpRequest {
  readonly method: 'GET' | 'POST' | 'DELETE';
  readonly headers: Record<string, string>;
  readonly body?: Payload;
  readonly signal?: AbortSignal;
}

export interface StreamEvent {
  /** A character for each byte, as a header takes it. */
  readonly id?: string;
  readonly event?: string;
  readonly data: Payload;
}

export interface HttpResponse {
  readonly status: number;
  readonly isEventStream: boolean;
  header(name: string): string | undefined;
  text(): Promise<string>;
  payload(): Promise<Payload>;
  /** Resolves when the stream ends. */
  events(onEvent: (event: StreamEvent) => void, onRetry?: (ms: number) => void): Promise<void>;
}

const MAX_REDIRECTS = 3;
const BOM_BYTES = 3;

async function readWhole(body: AsyncIterable<Buffer>): Promise<Payload> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    if ((size += chunk.length) > limits.messageBytes) throw tooLarge();
    chunks.push(chunk);
  }
  return decodeBytes(Buffer.concat(chunks));
}

function toResponse({ statusCode, headers, body }: Dispatcher.ResponseData): HttpResponse {
  const header = (name: string): string | undefined => headers[name]?.toString();
  return {
    status: statusCode,
    isEventStream: header('content-type')?.startsWith('text/event-stream') ?? false,
    header,
    text: async () => (await readWhole(body)).toString(),
    payload: () => readWhole(body),
    async events(onEvent, onRetry) {
      let size = 0;
      const parser = createParser({
        onRetry,
        onEvent(event) {
          size = 0;
          onEvent({ ...event, data: decodeBytes(Buffer.from(event.data, 'latin1')) });
        },
        onComment() {
          size = 0;
        },
      });
      let [received, unfed] = [0, ''];
      for await (const chunk of body as AsyncIterable<Buffer>) {
        if ((size += chunk.length) > limits.messageBytes) throw tooLarge();
        // The framing is ASCII, and Latin-1 carries the data's bytes through for the cost of a copy.
        unfed += chunk.toString('latin1');
        // The parser drops a byte order mark only if its first chunk has all of it.
        if ((received += chunk.length) < BOM_BYTES) continue;
        parser.feed(unfed);
        unfed = '';
      }
    },
  };
}

export const isLoopback = ({ hostname }: URL): boolean =>
  /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

/** Has its own connections, which `close` ends. */
export class HttpClient {
  readonly url: URL;
  readonly #headers: Record<string, string>;
  readonly #agent: Dispatcher;

  constructor(url: string, headers: Record<string, string> = {}) {
    this.url = new URL(url);
    this.#headers = Object.fromEntries(
      Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]),
    );
    // Calls have deadlines of their own, and a stream may rightly be silent for hours.
    const options = { headersTimeout: 0, bodyTimeout: 0 };
    this.#agent = isLoopback(this.url) ? new Agent(options) : new EnvHttpProxyAgent(options);
  }

  async send({ method, headers, body, signal }: HttpRequest, to = this.url): Promise<HttpResponse> {
    const accept = method === 'GET' ? 'text/event-stream' : 'application/json, text/event-stream';
    const type = body === undefined ? {} : { 'content-type': 'application/json' };
    const all = { ...this.#headers, accept, ...type, ...headers };
    const sent = typeof body === 'object' ? body.toBuffer() : body;
    for (let url = to, redirects = 0; ; redirects++) {
      const response = await request(url, {
        method,
        headers: all,
        body: sent,
        signal,
        dispatcher: this.#agent,
      });
      const { location } = response.headers;
      const isMoved = [307, 308].includes(response.statusCode) && typeof location === 'string';
      const next = isMoved ? new URL(location, url) : undefined;
      // Our headers hold credentials, which must not go to another origin.
      if (next?.origin !== this.url.origin || redirects === MAX_REDIRECTS) return toResponse(response);
      await response.body.dump();
      url = next;
    }
  }

  close(): Promise<void> {
    return this.#agent.destroy();
  }
}
