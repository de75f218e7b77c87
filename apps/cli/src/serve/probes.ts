import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';

type WhyNotReady = () => string | undefined;

export function sendStatus(response: ServerResponse, code: number, status: string): void {
  response.writeHead(code, { 'content-type': 'application/json' }).end(JSON.stringify({ status }));
}

/** Says whether the request was a probe. */
export function answerProbe(
  { url = '' }: IncomingMessage,
  response: ServerResponse,
  whyNotReady: WhyNotReady,
): boolean {
  const [path] = url.split('?');
  if (path !== '/healthz' && path !== '/readyz') return false;
  const cause = path === '/readyz' ? whyNotReady() : undefined;
  sendStatus(response, cause ? 503 : 200, cause ?? 'ok');
  return true;
}

/** All that `--probe-port` serves. */
export const probeHandler =
  (whyNotReady: WhyNotReady): RequestListener =>
  (request, response) => {
    if (!answerProbe(request, response, whyNotReady)) sendStatus(response, 404, 'not found');
  };
