import { deferred } from '@toolbus/async';
import type { Payload } from '@toolbus/contracts';
import type { AuthorizedHttp } from './authorized-http.ts';
import { networkError, statusError } from './http-errors.ts';
import { type Link, LinkError, type LinkEvents } from './link.ts';

/** The 2024-11-05 transport: one stream for all that the server says, which also names the URL to post to. */
export function openSseLink(http: AuthorizedHttp, events: LinkEvents): Link {
  const endpoint = deferred<URL>();

  async function listen(): Promise<never> {
    const response = await http.send({ method: 'GET', headers: {} });
    if (response.status !== 200) throw statusError(response.status, await response.text());
    if (!response.isEventStream)
      throw new LinkError('it did not answer with an event stream. Check its URL and "type"');
    await response.events(({ event = 'message', data }) => {
      if (event === 'message') events.message(data);
      if (event !== 'endpoint') return;
      const target = new URL(data.toString(), http.url);
      // Our headers hold credentials.
      if (target.origin !== http.url.origin)
        throw new LinkError(`it asks for messages at another origin, ${target.origin}`);
      endpoint.resolve(target);
    });
    throw new LinkError('it closed its event stream');
  }
  listen().catch((error: unknown) => events.closed(networkError(error, http.url)));

  async function post(body: Payload): Promise<void> {
    const response = await http.send({ method: 'POST', headers: {}, body }, await endpoint.promise);
    const text = await response.text();
    if (response.status === 404) throw new LinkError('it no longer knows our session', 'session-lost');
    if (response.status >= 300) throw statusError(response.status, text);
  }

  return {
    correlates: false,
    request: (text, id) =>
      void post(text).catch((error: unknown) => events.failed(id, networkError(error, http.url))),
    notify: (text) => post(text).catch(() => {}),
    close: () => http.close(),
  };
}
