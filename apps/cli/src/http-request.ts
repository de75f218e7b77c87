import type { IncomingMessage } from 'node:http';
import { ErrorCode, ToolbusError } from '@toolbus/contracts';

/** While a call is under way, a gateway says something at least every 30 s. */
const SILENCE_MS = 60_000;

interface HttpRequest {
  readonly method: string;
  readonly headers: Record<string, string>;
  readonly body?: string;
  readonly signal?: AbortSignal;
  readonly silenceMs?: number;
}

const redirected = (location: string): ToolbusError =>
  new ToolbusError(
    ErrorCode.Invalid,
    `That address redirects to ${location}, and your key is not sent on. Give the gateway's own address with --url.`,
  );

/** Loading `fetch` takes longer than the rest of a command, and an `import` of `node:http` would load it too. */
export function send(
  url: string,
  { body = '', silenceMs = SILENCE_MS, ...options }: HttpRequest,
): Promise<IncomingMessage> {
  const { request } = process.getBuiltinModule(url.startsWith('https:') ? 'node:https' : 'node:http');
  const headers = { ...options.headers, 'content-length': Buffer.byteLength(body) };
  return new Promise((resolve, reject) => {
    // A connection of its own, as a command that waits for a person would find a kept one closed.
    const sending = request(url, { ...options, headers, agent: false, timeout: silenceMs });
    sending
      .on('response', (response) => {
        const { location } = response.headers;
        const isRedirect = Math.floor((response.statusCode ?? 0) / 100) === 3;
        if (isRedirect && location !== undefined) sending.destroy(redirected(location));
        else resolve(response.setEncoding('utf8'));
      })
      .on('timeout', () => sending.destroy(new Error(`it was silent for ${silenceMs / 1000} s`)))
      .on('error', reject)
      .end(body);
  });
}
