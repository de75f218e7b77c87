import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { UnsecuredJWT } from 'jose';
import { describe, expect, onTestFinished, test } from 'vitest';
import { writeGroup } from '../plugins/groups.ts';
import { listen } from '../servers/fixtures/listen.ts';
import { call, quirky, reaches, watchEvents } from '../servers/support.ts';
import { toolNames } from '../support/clients.ts';
import { buses, startGateway } from '../support/gateway.ts';
import { postModern } from '../support/raw-http.ts';
import { signInStore, startProvider } from './provider.ts';
import { auditOf, NO_SECRETS, openStream, vaultServer } from './support.ts';

/** The gateway's address is known only once it runs. */
async function configure(gateway, { issuer }, sso = {}, config = {}) {
  const applied = async () =>
    (await auditOf(gateway, 'type=config')).filter(({ detail }) => detail.includes('"sso"')).length;
  const before = await applied();
  gateway.writeConfig({
    profiles: { team: NO_SECRETS },
    sso: {
      issuer,
      url: gateway.url,
      scopes: ['tools'],
      profiles: { staff: 'team', ops: 'all' },
      admins: ['ops'],
      ...sso,
    },
    ...config,
  });
  await expect.poll(applied).toBe(before + 1);
}

describe.each(buses)('on %s', (bus) => {
  test("the SDK's client signs in at a real provider, and only good tokens pass", async () => {
    const [provider, gateway] = await Promise.all([startProvider(), startGateway({ bus })]);
    await gateway.api('POST', '/servers', vaultServer().entry);
    await configure(gateway, provider);
    await gateway.connected('vault');

    const authProvider = signInStore('ana');
    const transport = () => new StreamableHTTPClientTransport(new URL(gateway.mcpUrl), { authProvider });
    const client = new Client({ name: 'test-client', version: '1' });
    onTestFinished(() => client.close());
    const first = transport();
    await expect(client.connect(first)).rejects.toThrow(/unauthorized/i);
    await first.finishAuth(authProvider.held.callback);
    await client.connect(transport());
    expect(await call(client, 'vault_open')).toBe('opened');
    expect(await toolNames(client)).not.toContain('vault_secret');
    await expect
      .poll(async () => (await gateway.api('GET', '/users')).body)
      .toContainEqual(
        expect.objectContaining({
          name: 'ana@example.com',
          signsInWith: 'sso',
          profiles: ['team'],
          admin: false,
        }),
      );

    const aud = gateway.mcpUrl;
    const list = async (token, path = '/mcp') =>
      postModern(gateway.url + path, 'tools/list', {}, { key: await token });
    const now = Math.floor(Date.now() / 1000);
    const bad = {
      'wrong audience': provider.sign({ aud: 'https://other.example/mcp' }),
      "another endpoint's audience": provider.sign({ aud: `${gateway.url}/servers/vault/mcp` }),
      'wrong issuer': provider.sign({ aud, iss: 'https://other.example' }),
      expired: provider.sign({ aud, exp: now - 1 }),
      endless: provider.sign({ aud, exp: undefined }),
      unsigned: new UnsecuredJWT({
        aud,
        iss: provider.issuer,
        sub: 'ana',
        groups: ['staff'],
        exp: now + 600,
      }).encode(),
      'signed by another': provider.forge({ aud }),
    };
    for (const [fault, token] of Object.entries(bad)) {
      const { status, headers } = await list(token);
      expect([status, headers.get('www-authenticate')], fault).toEqual([
        401,
        `Bearer realm="toolbus", error="invalid_token", resource_metadata="${gateway.url}/.well-known/oauth-protected-resource/mcp", scope="tools"`,
      ]);
    }
    expect((await list(bad["another endpoint's audience"], '/servers/vault/mcp')).status).toBe(200);
    const guest = await list(provider.sign({ aud, groups: ['guests', 'constructor'] }));
    expect([guest.status, guest.headers.get('www-authenticate')]).toEqual([
      403,
      expect.stringContaining('insufficient_scope'),
    ]);

    const ops = await provider.sign({ aud, sub: 'ben', groups: ['ops'] });
    expect((await gateway.api('GET', '/keys', undefined, ops)).status).toBe(200);
    expect((await list(ops)).text).toContain('vault_secret');
    expect((await list(provider.sign({ aud, groups: ['ops', 'staff'] }))).text).not.toContain('vault_secret');

    const withdrawn = await provider.sign({ aud, sub: 'unseen' });
    await provider.rotate();
    await expect.poll(async () => (await list(provider.sign({ aud }))).status).toBe(200);
    expect((await list(withdrawn)).status).toBe(401);

    const [ofOps, ofStaff, expiring] = await Promise.all(
      [ops, provider.sign({ aud }), provider.sign({ aud, exp: Math.floor(Date.now() / 1000) + 4 })].map(
        async (token) => openStream(`${gateway.url}/sse`, await token),
      ),
    );
    expect([ofOps.status, ofStaff.status, expiring.status]).toEqual([200, 200, 200]);
    await configure(gateway, provider, { profiles: { staff: 'team' } });
    await expect.poll(() => [ofOps.isClosed, expiring.isClosed]).toEqual([true, true]);
    expect(ofStaff.isClosed).toBe(false);
    expect((await list(ops)).status).toBe(403);

    await provider.stop();
    expect(await call(client, 'vault_open')).toBe('opened');
    await configure(gateway, { issuer: `${provider.issuer}/gone` });
    expect((await list(provider.sign({ aud }))).status).toBe(503);
  });

  test('no kind of secret shows in any log, reply, event, error or stored file', async () => {
    const env = {
      TOOLBUS_ADMIN_KEY: 'hush-admin-key',
      TOOLBUS_SECRET: 'hush-gateway-secret-of-enough-length',
    };
    const provider = await startProvider();
    const gateway: any = await startGateway({ bus, env, args: ['--log-level', 'debug'] });
    const api = gateway.api.bind(gateway);
    gateway.key = env.TOOLBUS_ADMIN_KEY;
    gateway.api = (method, path, body, key = gateway.key) => api(method, path, body, key);
    const events = await watchEvents(gateway);
    const followed = await openStream(`${gateway.url}/api/audit/follow`, gateway.key);

    writeGroup(gateway, 'Notes', {
      Leak: '(_, { secrets }) => { console.error(secrets.token); return secrets.token.length; }',
    });
    await configure(
      gateway,
      provider,
      {},
      { toolGroups: { whitelist: [{ name: 'Notes', secrets: { token: 'hush-plugin' } }] } },
    );
    const heard = [];
    const remote = await listen((request, response) => {
      heard.push(request.headers.authorization);
      response.writeHead(500).end(`bad token ${request.headers.authorization}`);
    });
    const replies = [
      await gateway.api(
        'POST',
        '/servers',
        quirky('local', { complain: 'bad token $TOKEN' }, { env: { TOKEN: 'hush-env' } }),
      ),
      await gateway.api('POST', '/servers', {
        name: 'remote',
        url: remote.origin,
        headers: { Authorization: 'Bearer hush-header' },
      }),
      await gateway.api('PATCH', '/servers/local', { env: { MORE: 'hush-patched' } }),
      await gateway.api('POST', '/servers', { name: 'broken', env: { TOKEN: 'hush-refused' } }),
    ];
    for (const [name, status] of Object.entries({ Notes: 'connected', local: 'connected', remote: 'failed' }))
      await reaches(gateway, name, status);

    const { key } = (await gateway.api('POST', '/keys', { user: 'ana' })).body;
    const tokens = await Promise.all(
      [gateway.url, 'elsewhere'].map((aud) => provider.sign({ aud, groups: ['ops'] })),
    );
    const leak = (holder) =>
      postModern(
        gateway.mcpUrl,
        'tools/call',
        { name: 'Notes_Leak', arguments: { word: 'hush-argument' } },
        { key: holder },
      );
    await expect.poll(async () => (await leak(key)).text).toContain('"text":"11"');
    for (const holder of [gateway.key, key, 'hush-wrong-key', ...tokens]) replies.push(await leak(holder));
    await expect.poll(() => followed.text).toContain('issued for something else');
    for (const path of ['servers', 'status', 'export', 'plugins', 'keys', 'users', 'me', 'audit', 'profiles'])
      replies.push(await gateway.api('GET', `/${path}`));
    await gateway.stop();
    await gateway.nats?.stop();

    const stored = [gateway.dataDir, gateway.nats?.store].filter(Boolean).flatMap((folder) =>
      readdirSync(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1')),
    );
    expect(stored.join('')).toContain('"target":"Notes_Leak"');
    expect(new Set(heard)).toEqual(new Set(['Bearer hush-header']));
    const everything = [JSON.stringify([replies, events.all()]), followed.text, gateway.logs, ...stored].join(
      '\n',
    );
    const markers = ['hush-', key, ...tokens.map((token) => token.split('.')[2])];
    expect(
      markers.flatMap((marker) => everything.split('\n').filter((line) => line.includes(marker))),
    ).toEqual([]);
  });
});
