import type { IncomingMessage } from 'node:http';

interface HttpRequest {
  readonly method: string;
  readonly headers: Record<string, string>;
  readonly body?: string;
  readonly signal?: AbortSignal;
}

/** Loading `fetch` takes longer than the rest of a command, and an `import` of `node:http` would load it too. */
export function send(url: string, { body = '', ...options }: HttpRequest): Promise<IncomingMessage> {
  const { request } = process.getBuiltinModule(url.startsWith('https:') ? 'node:https' : 'node:http');
  const headers = { ...options.headers, 'content-length': Buffer.byteLength(body) };
  return new Promise((resolve, reject) => {
    // A connection of its own, as a command that waits for a person would find a kept one closed.
    request(url, { ...options, headers, agent: false }, (response) => resolve(response.setEncoding('utf8')))
      .on('error', reject)
      .end(body);
  });
}
