import { describe, expect, test } from 'vitest';
import { add, call, failureOf, reaches } from '../servers/support.ts';
import { toolNames } from '../support/clients.ts';
import { buses, startGateway } from '../support/gateway.ts';
import { spawnToolbus } from '../support/toolbus.ts';
import { startOAuthServer } from './fixtures/oauth-server.ts';
import { browse, signIn, startWithOAuth } from './support.ts';

const whoami = ({ client }) => call(client, 'crm_whoami');

describe.each(buses)('on %s', (bus) => {
  test('two users connect their own accounts, and each has their own token and tools', async () => {
    const { gateway, server } = await startWithOAuth({ bus, entry: { timeouts: { idleSeconds: 0.3 } } });
    const [alice, bob, carol] = await Promise.all(
      ['alice', 'bob', 'carol'].map((name) => signIn(gateway, name)),
    );
    const link = `${gateway.url}/connect?server=crm`;
    expect(await alice.stateOf('crm')).toEqual({
      name: 'crm',
      login: { own: 'none', team: 'none' },
      secrets: [],
    });
    for (const name of ['crm_toolbus_connect', 'crm_whoami'])
      expect(await failureOf(alice.client.callTool({ name }))).toContain(link);

    await Promise.all([alice.logIn(), bob.logIn()]);
    expect(await toolNames(alice.client)).toEqual(['crm_whoami', 'crm_only_alice']);
    expect(await toolNames(bob.client)).toEqual(['crm_whoami', 'crm_only_bob']);
    expect(await toolNames(carol.client)).toEqual(['crm_toolbus_connect']);
    expect([await whoami(alice), await whoami(bob)]).toEqual(['alice', 'bob']);
    expect(await whoami(carol)).toContain(link);
    const onCalls = server.seen.filter(({ headers }) => headers['mcp-name'] === 'whoami');
    expect(new Set(onCalls.map(({ bearer }) => bearer)).size).toBe(2);
    for (const { key } of [alice, bob, carol]) expect(JSON.stringify(server.seen)).not.toContain(key);
    expect(await gateway.status('crm')).toMatchObject({ status: 'needs-auth' });

    const admin = await signIn(gateway, 'admin');
    await admin.logIn();
    await expect.poll(() => gateway.status('crm')).not.toHaveProperty('own');
    expect(await toolNames(admin.client)).toContain('crm_only_admin');

    await gateway.stop();
    await gateway.start();
    await reaches(gateway, 'crm', 'needs-auth');
    expect(await toolNames(alice.client)).toEqual(['crm_whoami', 'crm_only_alice']);
    expect(await whoami(alice)).toBe('alice');

    expect((await alice.api('DELETE', '/credentials/crm/login')).status).toBe(204);
    expect(await whoami(alice)).toContain(link);
    await expect.poll(() => toolNames(alice.client)).toEqual(['crm_toolbus_connect']);
    expect(await whoami(bob)).toBe('bob');
  });

  test('a login cannot be finished by or for another user, twice, or from another issuer', async () => {
    const { gateway, server } = await startWithOAuth({ bus, replicas: { transport: 2, 'tool-host': 2 } });
    const [alice, mallory] = await Promise.all(['alice', 'mallory'].map((name) => signIn(gateway, name)));

    // Alice opens the login page that Mallory was given. The callback alone connects nobody.
    const lured = await mallory.authorize('alice');
    const landing = await fetch(`${gateway.urls.at(-1)}/oauth/callback?${new URLSearchParams(lured)}`, {
      redirect: 'manual',
    });
    expect(landing.headers.get('location')).toBe(`../connect#${new URLSearchParams(lured)}`);
    expect((await alice.api('POST', '/logins', lured)).status).toBe(403);
    expect((await mallory.api('POST', '/logins', lured)).status).toBe(404);

    // Mallory approves a login of Alice's, and holds the code.
    expect((await mallory.api('POST', '/logins', await alice.authorize('mallory'))).status).toBe(403);
    // A code is of use only with the login that it was given for.
    const [own, foreign] = [await alice.authorize(), await mallory.authorize()];
    expect((await alice.api('POST', '/logins', { ...own, code: foreign.code })).body.error.message).toContain(
      'invalid_grant',
    );

    for (const iss of ['https://elsewhere.example', undefined]) {
      const { body } = await alice.api('POST', '/logins', { ...(await alice.authorize()), iss });
      expect(body.error.message).toContain('another issuer');
    }
    expect((await alice.api('POST', '/logins', await alice.authorize(''))).body.error.message).toContain(
      'access_denied',
    );
    expect((await alice.api('POST', '/logins', { state: 'made-up', code: 'x' })).status).toBe(404);
    expect((await alice.api('POST', '/servers/crm/login', {})).status).toBe(403);
    expect(server.secrets).toEqual([]);
    for (const user of [alice, mallory]) expect((await user.stateOf('crm')).login.own).toBe('none');

    const response = await alice.authorize();
    gateway.urls.reverse();
    expect((await alice.api('POST', '/logins', response)).status).toBe(200);
    expect((await alice.api('POST', '/logins', response)).status).toBe(404);
    expect(await whoami(alice)).toBe('alice');
  });

  test('moving or removing an entry discards its tokens, and none goes to the new address', async () => {
    const { gateway, server } = await startWithOAuth({ bus });
    const [alice, admin] = await Promise.all(['alice', 'admin'].map((name) => signIn(gateway, name)));
    const declare = async (url) => {
      gateway.writeConfig({ mcpServers: url ? [{ name: 'crm', url }] : [] });
      await expect.poll(async () => (await gateway.api('GET', '/servers/crm')).body.url).toBe(url);
    };
    const isForgotten = async () => {
      await expect.poll(() => alice.stateOf('crm')).toMatchObject({ login: { own: 'none', team: 'none' } });
      await expect.poll(() => toolNames(alice.client)).toEqual(['crm_toolbus_connect']);
    };

    await admin.logIn('team', '/servers/crm/login');
    await alice.logIn();
    const unfinished = await alice.authorize();
    const moving = declare(server.movedUrl);
    await expect
      .poll(() => failureOf(alice.client.callTool({ name: 'crm_whoami' })), { interval: 1 })
      .toContain('/connect');
    await moving;
    await isForgotten();
    expect((await alice.api('POST', '/logins', unfinished)).status).toBe(404);
    expect(new Set(server.seen.filter(({ url }) => url === '/moved').map(({ bearer }) => bearer))).toEqual(
      new Set([undefined]),
    );
    await declare(server.url);
    await isForgotten();

    await alice.logIn();
    await declare(undefined);
    await declare(server.url);
    await isForgotten();
  });
});

test("the team's login serves those without their own, but never one whose own has expired", async () => {
  const { gateway, server } = await startWithOAuth();
  const [alice, bob, admin] = await Promise.all(
    ['alice', 'bob', 'admin'].map((name) => signIn(gateway, name)),
  );
  await alice.logIn();
  await server.revokeLogins();
  await admin.logIn('team', '/servers/crm/login');
  expect(await gateway.status('crm')).toMatchObject({ status: 'connected' });
  expect(await whoami(bob)).toBe('team');
  expect(await whoami(alice)).toMatch(/has expired.*\/connect\?server=crm/);
  expect((await alice.stateOf('crm')).login).toEqual({ own: 'expired', team: 'connected' });

  await bob.logIn();
  expect(await whoami(bob)).toBe('bob');
  server.neededScope = 'write';
  expect(await whoami(bob)).toContain('needs a new login');
  await bob.logIn();
  expect(await whoami(bob)).toBe('bob');

  expect((await admin.api('DELETE', '/servers/crm/login')).status).toBe(204);
  await reaches(gateway, 'crm', 'needs-auth');
  expect(await whoami(admin)).toContain('/connect');
  expect(await whoami(bob)).toBe('bob');
});

test('a user sees and connects only the servers that their profile reaches', async () => {
  const profiles = { some: { allow: ['crm_who*'] }, other: { allow: ['files_*'] } };
  const { gateway } = await startWithOAuth({ config: { profiles } });
  const [alice, bob] = [await signIn(gateway, 'alice', 'some'), await signIn(gateway, 'bob', 'other')];
  expect(await toolNames(alice.client)).toEqual(['crm_toolbus_connect']);
  await alice.logIn();
  expect(await toolNames(alice.client)).toEqual(['crm_whoami']);

  expect(await toolNames(bob.client)).toEqual([]);
  expect(await failureOf(bob.client.callTool({ name: 'crm_whoami' }))).toContain('Unknown tool');
  expect((await bob.api('GET', '/credentials')).body).toEqual([]);
  const [forbidden, unknown] = await Promise.all(
    ['crm', 'xyz'].map((name) => bob.api('POST', `/credentials/${name}/login`, {})),
  );
  expect(JSON.stringify(forbidden).replace('crm', 'xyz')).toBe(JSON.stringify(unknown));
});

test('toolbus servers login takes the callback through the gateway', async () => {
  const { gateway } = await startWithOAuth();
  const alice = await signIn(gateway, 'alice');
  const env = { TOOLBUS_URL: gateway.url, TOOLBUS_KEY: alice.key, TOOLBUS_DATA_DIR: gateway.dataDir };
  const command = spawnToolbus(['servers', 'login', 'crm'], { env });
  await browse((await command.printed(/ {2}(http\S+)\n/))[1], 'alice', () => false);
  expect(await command.exited).toBe(0);
  expect(command.stdout).toBe('Connected your account to "crm".\n');
  expect(await whoami(alice)).toBe('alice');
  expect((await gateway.cli(['servers', 'credentials'], { env })).stdout).toMatch(/crm +connected +none/);
  expect((await gateway.cli(['doctor'], { env })).stdout).toMatch(/crm.*Connected/);
  expect((await gateway.cli(['servers', 'logout', 'crm'], { env })).code).toBe(0);
  expect((await alice.stateOf('crm')).login.own).toBe('none');
});

test('behind a proxy, links and the metadata document use the public URL', async () => {
  const base = 'https://tools.example/bus';
  const { gateway, server } = await startWithOAuth({
    args: ['--public-url', `${base}/`],
    provider: { registration: false },
  });
  const alice = await signIn(gateway, 'alice');
  const start = async () => (await alice.api('POST', '/credentials/crm/login', {})).body;
  expect(await whoami(alice)).toContain(`${base}/connect?server=crm`);
  expect((await start()).error.message).toContain(`Register ${base}/oauth/callback as a redirect URI`);

  server.metadata = { client_id_metadata_document_supported: true };
  const asked = Object.fromEntries(new URL((await start()).url).searchParams);
  expect(asked).toMatchObject({
    client_id: `${base}/oauth/client.json`,
    resource: server.url,
    code_challenge_method: 'S256',
  });
  expect(await (await fetch(`${gateway.url}/oauth/client.json`)).json()).toMatchObject({
    client_id: asked.client_id,
    redirect_uris: [asked.redirect_uri],
  });
});

test('a login that would be unsafe or of no use is refused with its cause', async () => {
  const [gateway, server, other] = await Promise.all([
    startGateway(),
    startOAuthServer(),
    startOAuthServer(),
  ]);
  await add(
    gateway,
    { name: 'crm', url: server.url, oauth: { clientId: 'given', clientSecret: 'its-secret' } },
    { name: 'pooled', url: server.url, instances: 'pool' },
    { name: 'keyed', url: server.url, headers: { authorization: 'Bearer fixed' } },
  );
  await reaches(gateway, 'crm', 'needs-auth');
  const refusal = async (name) =>
    (await gateway.api('POST', `/credentials/${name}/login`, {})).body.error?.message;
  expect(await refusal('pooled')).toContain("only the team's login");
  expect(await refusal('keyed')).toContain('sets the Authorization header');

  server.metadata = { code_challenge_methods_supported: undefined };
  expect(await refusal('crm')).toContain('PKCE');
  server.metadata = { authorization_endpoint: 'ftp://127.0.0.1/login' };
  expect(await refusal('crm')).toContain('not a remote HTTPS address');
  server.metadata = {};
  expect(await refusal('crm')).toBeUndefined();
  server.namedIssuer = other.issuer;
  expect(await refusal('crm')).toContain(`belongs to ${server.issuer}`);
});

test('a token stays behind when a variable moves the server, though no entry changes', async () => {
  const server = await startOAuthServer();
  const servers = [{ name: 'crm', url: '${CRM_URL}' }];
  const gateway = await startGateway({ servers, wait: false, env: { CRM_URL: server.url } });
  await reaches(gateway, 'crm', 'needs-auth');
  const alice = await signIn(gateway, 'alice');
  await alice.logIn();
  await gateway.stop();
  gateway.options.env.CRM_URL = server.movedUrl;
  server.seen.length = 0;
  await gateway.start();
  await reaches(gateway, 'crm', 'needs-auth');
  expect(await whoami(alice)).toContain('needs a new login');
  expect(new Set(server.seen.map(({ bearer }) => bearer))).toEqual(new Set([undefined]));
});
