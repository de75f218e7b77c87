import { expect, test } from 'vitest';
import { call, failureOf } from '../servers/support.ts';
import { buses } from '../support/gateway.ts';
import { signIn, startWithOAuth } from './support.ts';

async function startPool({ hosts = 1, ...options }) {
  const entry = { instances: 'pool', headers: { 'x-host': '${WHICH_HOST}' } };
  const { gateway, server } = await startWithOAuth({ entry, env: { WHICH_HOST: 'first' }, ...options });
  if (hosts > 1) {
    gateway.options.env.WHICH_HOST = 'second';
    await gateway.launch(['tool-host']);
  }
  const admin = await signIn(gateway, 'admin');
  await admin.logIn('team', '/servers/crm/login');
  await expect
    .poll(async () => (await gateway.status('crm')).hosts.map(({ status }) => status))
    .toEqual(gateway.processes['tool-host'].map(() => 'connected'));
  const whoami = () => call(admin.client, 'crm_whoami');
  return { gateway, server, admin, whoami, twenty: () => Promise.all(Array.from({ length: 20 }, whoami)) };
}

test.each(buses)(
  'with a token revoked early, 20 calls cause one refresh and each runs once, on %s',
  async (bus) => {
    const { gateway, server, twenty } = await startPool({ bus, hosts: bus === 'nats' ? 2 : 1 });
    const refused = () =>
      server.seen.filter(({ bearer, headers }) => server.revoked.has(bearer) && headers['mcp-name']);
    server.revokeAccessTokens();
    // The refresh is held until every call, on either host, has met the refusal.
    server.beforeToken = () =>
      expect
        .poll(refused)
        .toHaveLength(20)
        .then(() => false);
    expect(await twenty()).toEqual(Array(20).fill('team'));
    expect(server).toMatchObject({ refreshes: 1, calls: 20 });
    expect(new Set(refused().map(({ headers }) => headers['x-host'])).size).toBe(
      gateway.processes['tool-host'].length,
    );

    server.beforeToken = undefined;
    await server.revokeLogins();
    expect(new Set(await twenty())).toEqual(
      new Set([expect.stringMatching(/has expired. An admin must open/)]),
    );
    expect(server).toMatchObject({ refreshes: 2, calls: 20 });
  },
);

test('when a host dies in the middle of a refresh, another does it', async () => {
  const { gateway, server, whoami, admin } = await startPool({ bus: 'nats' });
  const held = new Promise<void>((resolve) => (server.beforeToken = () => (resolve(), true)));
  server.revokeAccessTokens();
  const lost = failureOf(admin.client.callTool({ name: 'crm_whoami' }));
  await held;
  server.beforeToken = undefined;
  await gateway.launch(['tool-host']);
  await gateway.processes['tool-host'][0].stop('SIGKILL');
  await lost;
  await expect.poll(() => whoami().catch(String)).toBe('team');
  expect(server.refreshes).toBe(1);
});

test('an authorization server that is down fails the call, and keeps the login', async () => {
  const { server, whoami } = await startPool({});
  server.revokeAccessTokens();
  server.beforeToken = (_, response) => response.writeHead(503).end('down');
  await expect(whoami()).rejects.toThrow('did not take the call: its login could not be refreshed');
  server.beforeToken = undefined;
  await expect.poll(() => whoami().catch(String)).toBe('team');
});

test('a token is refreshed before it expires', async () => {
  const { server, whoami } = await startPool({ provider: { tokenSeconds: 2 } });
  const before = server.refreshes;
  await new Promise((resolve) => setTimeout(resolve, 2000));
  const expired = new Set(server.seen.splice(0).map(({ bearer }) => bearer));
  expect(await whoami()).toBe('team');
  expect(server.refreshes).toBeGreaterThan(before);
  expect(server.seen.filter(({ bearer }) => expired.has(bearer))).toEqual([]);
});
