import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { textOf } from '../support/clients.ts';
import { startGateway } from '../support/gateway.ts';

/** A site on loopback. A route is HTML, or a function that returns HTML or answers by itself. */
export async function startSite(routes) {
  const hits: string[] = [];
  async function answer(request, response) {
    const url = new URL(request.url ?? '', 'http://site');
    if (url.pathname !== '/favicon.ico') hits.push(request.url ?? '');
    const route = routes[url.pathname] ?? routes['*'];
    response.setHeader('content-type', 'text/html; charset=utf-8');
    if (route === undefined) return void response.writeHead(404).end('<title>Missing</title>');
    const html = typeof route === 'function' ? await route({ request, response, url }) : route;
    if (typeof html === 'string') response.end(html);
  }
  const server = createServer((request, response) => void answer(request, response));
  server.on('upgrade', (request, socket) => {
    hits.push(request.url ?? '');
    socket.destroy();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  const host = `127.0.0.1:${(server.address() as any).port}`;
  return { host, url: `http://${host}`, hits, server };
}

export const redirectTo =
  (location) =>
  ({ response }) =>
    void response.writeHead(302, { location }).end();

export const never = () => undefined;

export const savedPath = (text) => /crawl_cache\/\S+/.exec(text)?.[0] ?? '';

/** One user's view of the browser tools. `call` throws on an error result, and `fails` on any other. */
export async function userOf(gateway, siteUrl, options = {}) {
  const client = await gateway.connect(options);
  const raw = (name, args = {}) => client.callTool({ name, arguments: args });
  const expecting = (isError) => async (name, args?) => {
    const result = await raw(name, args);
    if (Boolean(result.isError) !== isError) throw new Error(`${name}: ${textOf(result)}`);
    return textOf(result);
  };
  const [call, fails] = [expecting(false), expecting(true)];
  const fileText = (reply) => readFileSync(join(gateway.dataDir, 'files', savedPath(reply)), 'utf8');
  const file = (reply) => JSON.parse(fileText(reply));

  async function open(path = '/') {
    const created = await call('create_browser_session', { url: siteUrl + path });
    const id = /successfully: (\S+)/.exec(created)?.[1] ?? '';
    const inSession = (run) => (name, args?) => run(name, { session_id: id, ...args });
    const own = inSession(call);
    return {
      id,
      created,
      call: own,
      fails: inSession(fails),
      raw: inSession(raw),
      go: (to) => own('navigate_url', { url: siteUrl + to }),
      click: (selector) => own('click_element', { selector }),
      extract: async (args) =>
        file(await own('extract_data', typeof args === 'string' ? { script: args } : args)).extracted_data,
    };
  }
  return { client, raw, call, fails, file, fileText, open };
}

/** A site, a gateway whose browser may reach it, and the admin as its user. */
export async function startBrowsing(routes, { browser, ...options }: any = {}) {
  const site = await startSite(routes);
  const gateway = await startGateway({ browser: { allowHosts: [site.host], ...browser }, ...options });
  // Gently, so that Chromium's temporary profile is removed.
  onTestFinished(() => gateway.stop());
  return { site, gateway, ...(await userOf(gateway, site.url)) };
}
