import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { reaches } from '../servers/support.ts';
import { toolNames } from '../support/clients.ts';
import { startGateway } from '../support/gateway.ts';
import { fromRoot } from '../support/toolbus.ts';
import { startOAuthServer } from './fixtures/oauth-server.ts';

export const tokenServer = (name, without, entry = {}) => ({
  name,
  command: process.execPath,
  args: [fromRoot('tests/credentials/fixtures/token-server.mjs'), without],
  personalSecrets: ['TOKEN'],
  ...entry,
});

/** A gateway with the OAuth server in its config file, as "crm". */
export async function startWithOAuth({ entry, provider, ...options }: any = {}) {
  const server = await startOAuthServer(provider);
  const gateway = await startGateway({
    servers: [{ name: 'crm', url: server.url, ...entry }],
    wait: false,
    ...options,
  });
  await reaches(gateway, 'crm', 'needs-auth');
  await expect.poll(async () => toolNames(await gateway.connect())).toContain('crm_toolbus_connect');
  return { gateway, server };
}

/** Follows redirects as the browser of `account` would, until `isLast` or a page. Returns that URL. */
export async function browse(start, account, isLast = (url) => url.pathname === '/oauth/callback') {
  const cookies = new Map(account ? [['account', account]] : []);
  for (let url = new URL(start); ;) {
    if (isLast(url)) return url;
    const cookie = [...cookies].map((pair) => pair.join('=')).join('; ');
    const response = await fetch(url, { redirect: 'manual', headers: { cookie } });
    for (const line of response.headers.getSetCookie())
      cookies.set(...(/^([^=]+)=([^;]*)/.exec(line)?.slice(1) as [string, string]));
    const location = response.headers.get('location');
    expect(response.status, await response.text()).toBeLessThan(400);
    if (location === null) return url;
    url = new URL(location, url);
  }
}

export async function signIn(gateway, name, profile = 'all') {
  const key = name === 'admin' ? gateway.key : await gateway.createKey(name, profile);
  /** All that the API has told this user. */
  const replies: unknown[] = [];
  async function api(method, path, body?) {
    const reply = await gateway.api(method, path, body, key);
    replies.push(reply);
    return reply;
  }
  /** Starts a login, lets `account` approve it, and returns the callback's query. */
  async function authorize(account = name, path = '/credentials/crm/login') {
    const started = await api('POST', path, {});
    expect(started).toMatchObject({ status: 200 });
    return Object.fromEntries((await browse(started.body.url, account)).searchParams);
  }
  async function logIn(account?, path?) {
    const finished = await api('POST', '/logins', await authorize(account, path));
    expect(finished).toMatchObject({ status: 200 });
    expect(finished.body.errorMessage).toBeUndefined();
  }
  const stateOf = async (server) =>
    (await api('GET', '/credentials')).body.find((each) => each.name === server);
  return { key, api, replies, authorize, logIn, stateOf, client: await gateway.connect({ key }) };
}

/** The bytes of the data folder and of NATS's store. */
export const storedBytes = (gateway) =>
  [gateway.dataDir, gateway.nats?.store]
    .filter(Boolean)
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((file) => file.isFile())
    .map((file) => readFileSync(join(file.parentPath, file.name), 'latin1'))
    .join('\n');
