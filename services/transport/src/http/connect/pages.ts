import { hash } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { Bus } from '@toolbus/bus';
import {
  CALLBACK_PATH,
  CLIENT_METADATA_PATH,
  CONNECT_PATH,
  locateLogin,
  oauthClientMetadata,
} from '@toolbus/contracts';
import { sendJson } from '../errors.ts';
import { BODY, SCRIPT, STYLE } from './connect-page.ts';

const allowing = (text: string): string => `'sha256-${hash('sha256', text, 'base64')}'`;

const PRIVATE = { 'cache-control': 'no-store', 'referrer-policy': 'no-referrer' };

function sendPage(response: ServerResponse): void {
  response.writeHead(200, {
    ...PRIVATE,
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': `default-src 'none'; script-src ${allowing(SCRIPT)}; style-src ${allowing(STYLE)}; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`,
  });
  response.end(
    `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Connect · Toolbus</title><style>${STYLE}</style>${BODY}<script type="module">${SCRIPT}</script></html>`,
  );
}

/** Finishes nothing: it hands the code to something on the browser's own machine that can show who the user is. */
async function passOnCallback(bus: Bus, query: URLSearchParams, response: ServerResponse): Promise<void> {
  // The page tells the user of a state that is not ours.
  const login = await bus.request(locateLogin, { state: query.get('state') ?? '' }).catch(() => undefined);
  const target =
    login?.port === undefined ? `..${CONNECT_PATH}#` : `http://127.0.0.1:${login.port}${CALLBACK_PATH}?`;
  response.writeHead(303, { ...PRIVATE, location: target + query.toString() }).end();
}

/** What a browser or an authorization server asks for during a login, with no key. */
export async function serveLoginPath(
  bus: Bus,
  gatewayUrl: string,
  url: string,
  response: ServerResponse,
): Promise<void> {
  const { pathname, searchParams } = new URL(url, gatewayUrl);
  if (pathname === CALLBACK_PATH) return passOnCallback(bus, searchParams, response);
  if (pathname === CONNECT_PATH) return sendPage(response);
  const document = { client_id: gatewayUrl + CLIENT_METADATA_PATH, ...oauthClientMetadata(gatewayUrl) };
  sendJson(response, 200, JSON.stringify(document));
}
