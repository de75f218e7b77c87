import { describe, expect, test } from 'vitest';
import { buses, startGateway } from '../support/gateway.ts';
import { initialize, post, postModern } from '../support/raw-http.ts';
import { auditOf, NO_SECRETS, openListen, openStream, TWO_OF_EACH, vaultServer } from './support.ts';

const callAt = (url, key, name) => postModern(`${url}/mcp`, 'tools/call', { name }, { key });

const streamsAt = async (url, key) => [
  await openStream(`${url}/mcp`, key, { headers: await initialize(`${url}/mcp`, { key }) }),
  await openStream(`${url}/sse`, key),
  await openListen(`${url}/mcp`, key, { toolsListChanged: true }),
  await openStream(`${url}/api/audit/follow`, key),
];

describe.each(buses)('on %s', (bus) => {
  test('narrowing, revoking and expiry reach every replica, and end what was open', async () => {
    const vault = vaultServer();
    const gateway = await startGateway({ bus, servers: [vault.entry], replicas: TWO_OF_EACH });
    const newKey = async (more = {}) =>
      (await gateway.api('POST', '/keys', { user: 'ana', profile: 'team', ...more })).body;
    // Side by side, so that they spread over the dispatchers.
    const everywhere = (key, name) =>
      Promise.all(gateway.urls.flatMap((url) => Array.from({ length: 8 }, () => callAt(url, key, name))));
    await gateway.api('PUT', '/profiles/team', { allow: ['*'] });
    const { id, key } = await newKey();
    for (const { message } of await everywhere(key, 'vault_secret')) expect(message).toHaveProperty('result');
    const listen = await openListen(gateway.mcpUrl, key, {
      toolsListChanged: true,
      resourceSubscriptions: ['vault://secret/a'],
    });
    await expect.poll(vault.received).toContain('resources/subscribe vault://secret/a');

    // No waiting: a change is acknowledged once the replicas have it, and the bus gives them a second for that.
    await gateway.api('PUT', '/profiles/team', NO_SECRETS);
    for (const { message } of await everywhere(key, 'vault_secret')) expect(message.error.code).toBe(-32602);
    await expect.poll(vault.received).toContain('resources/unsubscribe vault://secret/a');
    await expect.poll(() => listen.text).toContain('tools/list_changed');

    const streams = (await Promise.all(gateway.urls.map((url) => streamsAt(url, key)))).flat();
    const others = await streamsAt(gateway.url, (await newKey()).key);
    expect(streams.filter(({ status, isClosed }) => status !== 200 || isClosed)).toEqual([]);
    await gateway.api('DELETE', `/keys/${id}`);
    for (const { status } of await everywhere(key, 'vault_open')) expect(status).toBe(401);
    await expect.poll(() => streams.every(({ isClosed }) => isClosed), { timeout: 1000 }).toBe(true);

    const brief = await newKey({ expiresAt: new Date(Date.now() + 4000).toISOString() });
    const holding = callAt(gateway.url, brief.key, 'vault_hold');
    const expiring = await streamsAt(gateway.url, brief.key);
    expect(expiring.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
    await expect.poll(() => expiring.every(({ isClosed }) => isClosed)).toBe(true);
    expect((await callAt(gateway.url, brief.key, 'vault_open')).text).toContain('This key has expired');
    await callAt(gateway.url, gateway.key, 'vault_release');
    expect((await holding).text).toContain('released');
    expect(others.filter(({ isClosed }) => isClosed)).toEqual([]);
    await expect
      .poll(() => auditOf(gateway, 'type=sign-in&user=ana'))
      .toMatchObject([{ outcome: 'unauthorized' }]);
  });

  test('a user over a limit is told when to retry, and nobody else waits', async () => {
    const vault = vaultServer();
    const config = { limits: { concurrentCalls: 3, callsPerMinute: 20, openStreams: 1 } };
    const gateway = await startGateway({ bus, servers: [vault.entry], config, wait: false });
    await expect
      .poll(async () => (await gateway.api('GET', '/profiles/all/preview')).body.tools)
      .toContainEqual(expect.objectContaining({ source: 'vault' }));
    const [ana, ben] = [await gateway.createKey('ana'), await gateway.createKey('ben')];
    const call = async (key, name) => (await callAt(gateway.url, key, name)).message;

    await openListen(gateway.mcpUrl, ana, {});
    const second = await openListen(gateway.mcpUrl, ana, {});
    await expect.poll(() => second.text).toContain('limits.openStreams');
    const held = [1, 2, 3].map(() => call(ana, 'vault_hold'));
    await expect.poll(() => vault.received().length).toBe(3);
    for (const { error } of await Promise.all(Array.from({ length: 200 }, () => call(ana, 'vault_open'))))
      expect(error).toMatchObject({ code: 1029, message: expect.stringContaining('limits.concurrentCalls') });
    expect((await call(ben, 'vault_release')).result.content[0].text).toBe('3');
    await Promise.all(held);

    let [refusal, admitted]: any = [undefined, 0];
    while (admitted < 100 && !(refusal = (await call(ana, 'vault_open')).error)) admitted++;
    expect(admitted).toBeGreaterThanOrEqual(16);
    expect(refusal.message).toMatch(/limits.callsPerMinute.*Try again in [1-3] s/);
    expect(await call(ben, 'vault_open')).toHaveProperty('result');
    await new Promise((resolve) => setTimeout(resolve, refusal.data.retryAfterMs + 5));
    expect(await call(ana, 'vault_open')).toHaveProperty('result');
    await expect.poll(async () => (await auditOf(gateway, 'outcome=limited&limit=1000')).length).toBe(202);
  });

  test('a user gets their own part of the API, and none of the rest', async () => {
    const config = { profiles: { team: NO_SECRETS } };
    const servers = [vaultServer().entry, vaultServer({ name: 'other' }).entry];
    const gateway = await startGateway({ bus, servers, config });
    const key = await gateway.createKey('ana', 'team');
    const asAna = (method, path, body?) => gateway.api(method, path, body, key);

    const { paths } = (await asAna('GET', '/openapi.json')).body;
    const operations = Object.entries<any>(paths).flatMap(([path, methods]) =>
      Object.entries<any>(methods).map(([method, operation]) => ({
        path,
        method: method.toUpperCase(),
        ...operation,
      })),
    );
    const forAdmins = operations.filter((operation) => operation['x-access'] === 'admin');
    expect(forAdmins.map(({ path }) => path)).toEqual(
      expect.arrayContaining(['/api/keys', '/api/servers', '/api/profiles/{name}', '/api/pins']),
    );
    for (const { method, path, requestBody } of forAdmins)
      expect(
        (await asAna(method, path.slice(4).replace(/\{\w+\}/, 'vault'), requestBody && {})).status,
        path,
      ).toBe(403);
    await expect
      .poll(async () => (await auditOf(gateway, 'type=api&outcome=forbidden')).length)
      .toBe(forAdmins.length);

    expect((await asAna('GET', '/me')).body).toMatchObject({ name: 'ana', profiles: ['team'], admin: false });
    expect((await asAna('GET', '/status')).body).toEqual([
      {
        name: 'vault',
        kind: 'server',
        status: 'connected',
        serverInfo: { name: 'vault', version: '1' },
        hosts: [],
      },
    ]);
    expect((await gateway.api('GET', '/users')).body).toMatchObject([
      { name: 'admin' },
      { name: 'ana', keys: [{ profile: 'team' }] },
    ]);

    for (const [method, body] of [['PUT', {}], ['DELETE']])
      expect(await gateway.api(method, '/profiles/team', body)).toMatchObject({
        status: 409,
        body: { error: { message: expect.stringContaining(gateway.configFile) } },
      });
    expect((await gateway.api('PUT', '/profiles/all', {})).status).toBe(409);
    const draft = (await gateway.api('POST', '/profiles/draft/preview', { allow: ['other_open'] })).body;
    expect(draft.tools.filter(({ allowed }) => allowed)).toEqual([
      { name: 'other_open', source: 'other', allowed: true },
    ]);

    // The stream of a wider key of the same user takes no posts from this one.
    const wide = await openStream(`${gateway.url}/sse`, await gateway.createKey('ana'));
    await expect.poll(() => wide.text).toContain('sessionId');
    const ping = { jsonrpc: '2.0', id: 1, method: 'ping' };
    expect((await post(gateway.url + /data: (.*)/.exec(wide.text)[1], ping, { key })).status).toBe(404);
  });
});

test('keys and profiles are managed from the command line', async () => {
  const gateway = await startGateway({ servers: [vaultServer().entry] });
  const run = async (line) => (await gateway.cli(line.split(' '))).stdout;
  await run('profiles set team --allow vault_open --deny vault_secret');
  expect(await run('profiles set team --allow vault_*')).toMatch(/team +api +vault_\* +vault_secret/);
  expect(await run('profiles show team')).toMatch(
    /vault_open +allowed\n.*vault_secret +denied by profile "team"/,
  );

  const key = (await run('keys create ana --profile team --expires 90d')).trim();
  expect((await callAt(gateway.url, key, 'vault_open')).text).toContain('opened');
  const { id, expiresAt } = JSON.parse(await run('keys list --json')).at(-1);
  expect(Math.round((Date.parse(expiresAt) - Date.now()) / 86_400_000)).toBe(90);
  for (const when of ['90', '2999-02-30', '3 moons'])
    expect((await gateway.cli(['keys', 'create', 'ana', '--expires', when])).stderr).toContain(
      '--expires must be',
    );

  await run('profiles remove team');
  expect((await callAt(gateway.url, key, 'vault_open')).text).toContain('No tools are available');
  await run(`keys revoke ${id}`);
  expect((await callAt(gateway.url, key, 'vault_open')).status).toBe(401);
  expect(await run('audit --type api')).toMatch(
    new RegExp(`admin +POST +/api/keys +ok.*made key ${id} for "ana"[^]*DELETE +/api/keys/${id}`),
  );
});

test('a pattern that matches no source is warned of', async () => {
  const gateway = await startGateway({ config: { profiles: { filed: { deny: ['source:browsr'] } } } });
  const set = async (pattern) => (await gateway.cli(['profiles', 'set', 'p', '--deny', pattern])).stderr;
  expect(await set('source:Browser')).toContain('denies nothing. Did you mean "source:browser"?');
  expect(await set('source:brow*')).not.toContain('Warning');
  expect(gateway.logs).toMatch(/source:browsr.*matches no source/);
});
