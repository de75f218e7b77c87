import { HttpClient, isLoopback } from '@toolbus/protocol/http-client';

/** A server names the addresses of its login, and must not point them at plain HTTP or at this machine's services. */
export function checkDestination(target: URL, server: URL): void {
  const isLocal =
    isLoopback(target) ||
    /^(0\.0\.0\.0|169\.254\.[\d.]+|\[::(ffff:.*)?\]|.*\.localhost)$/.test(target.hostname);
  const isAllowed = isLocal ? isLoopback(server) && isLoopback(target) : target.protocol === 'https:';
  if (!/^https?:$/.test(target.protocol) || !(isAllowed || target.origin === server.origin))
    throw new Error(
      `its login leads to ${target.protocol}//${target.host}, which is not a remote HTTPS address`,
    );
}

/** For the SDK, with the proxy settings and the size limit of every other request to a server. */
export const oauthFetch =
  (server: URL, signal: AbortSignal) =>
  async (url: string | URL, init?: RequestInit): Promise<Response> => {
    checkDestination(new URL(url), server);
    const request = new Request(url, init);
    const body = request.method === 'POST' ? await request.text() : undefined;
    const http = new HttpClient(request.url);
    try {
      const response = await http.send({
        method: body === undefined ? 'GET' : 'POST',
        headers: { accept: 'application/json', ...Object.fromEntries(request.headers) },
        body,
        signal,
      });
      const location = response.header('location');
      return new Response((await response.text()) || null, {
        status: response.status,
        headers: location === undefined ? {} : { location },
      });
    } finally {
      await http.close();
    }
  };
