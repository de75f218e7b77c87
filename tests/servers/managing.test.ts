import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ToolListChangedNotificationSchema } from '@modelcontextprotocol/sdk/types.js';
import { describe, expect, test } from 'vitest';
import { toolNames } from '../support/clients.ts';
import { buses, startGateway } from '../support/gateway.ts';
import { add, call, failureOf, quirky, reaches, watchEvents } from './support.ts';

const local = { name: 'a', type: 'stdio', command: 'x', enabled: false };
const remote = { name: 'a', type: 'http', url: 'http://127.0.0.1:1/mcp', enabled: false };

const refusals = [
  [{ ...local, name: undefined }, '"name" is required'],
  [{ ...local, name: '' }, '"name" must be 1 to 50 characters'],
  [{ ...local, name: '😀'.repeat(51) }, '"name" must be 1 to 50 characters'],
  ...'/\\:*?"<>|'.split('').map((sign) => [{ ...local, name: `a${sign}b` }, '"name" must not contain']),
  [{ ...local, type: 'websocket' }, '"type" must be "stdio", "http" or "sse"'],
  [{ ...local, enabled: 'no' }, '"enabled" must be true or false'],
  [{ ...local, command: undefined }, '"command" is required'],
  [{ ...local, command: ' ' }, '"command" must not be empty'],
  [{ ...local, args: 'x' }, '"args" must be an array'],
  [{ ...local, env: { KEY: '${TOOLBUS_SECRET}' } }, '"env.KEY" must not refer to a TOOLBUS_ variable'],
  [{ ...local, env: { KEY: '${A:-${B}}' } }, '"env.KEY" must not have a variable or a brace in a fallback'],
  [{ ...local, env: { KEY: '********' } }, '"KEY" is masked'],
  [{ ...local, headers: {} }, '"headers" is not a known setting'],
  [{ ...local, prefix: 'a b' }, '"prefix" must be at most 32 of'],
  [{ ...local, instances: 'many' }, '"instances" must be one of'],
  [{ ...local, roots: [{ uri: '/srv' }] }, '"roots[0].uri" must start with file://'],
  [{ ...local, timeouts: { callSeconds: 0 } }, '"timeouts.callSeconds" must be at least'],
  [{ ...remote, type: 'sse', url: undefined }, '"url" is required'],
  [{ ...remote, url: 'example.com/mcp' }, '"url" must be an http:// or https:// URL'],
  [{ ...remote, url: 'http://me:pass@127.0.0.1:1' }, '"url" must not hold credentials'],
  [{ ...remote, headers: { Key: 'a\r\nb' } }, '"headers.Key" must be printable ASCII on one line'],
];

const storedText = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'))
    .join('\n');

describe.each(buses)('on %s', (bus) => {
  const replicas = { 'config-registry': 2 };

  test('every entry rule and default holds', async () => {
    const gateway = await startGateway({ bus, groups: ['SampleTools'] });
    for (const [entry, rule] of refusals) {
      const { status, body } = await gateway.api('POST', '/servers', entry);
      expect([status, body.error.message]).toEqual([400, expect.stringContaining(rule)]);
    }
    expect((await gateway.api('GET', '/servers')).body).toEqual([]);

    for (const name of ['😀'.repeat(50), '내 서버', '100% #1', '__proto__']) {
      await add(gateway, { ...local, name });
      expect((await gateway.api('GET', `/servers/${encodeURIComponent(name)}`)).body.name).toBe(name);
    }
    for (const name of ['내 서버'.normalize('NFD'), 'SampleTools'])
      expect(await gateway.api('POST', '/servers', { ...local, name })).toMatchObject({
        status: 409,
        body: { error: { message: expect.stringContaining('"name" must be unique') } },
      });
    expect(
      (await gateway.api('POST', '/servers', { name: 'plain', type: 'stdio', command: 'no-such-command' }))
        .body,
    ).toEqual({
      name: 'plain',
      type: 'stdio',
      command: 'no-such-command',
      enabled: true,
      instances: 'per-user',
      timeouts: { startSeconds: 60, callSeconds: 300, maxCallSeconds: 3600, idleSeconds: 900 },
    });
    expect((await gateway.api('PATCH', '/servers/plain', { name: 'other' })).status).toBe(400);
    expect((await gateway.api('DELETE', '/servers/unknown')).status).toBe(404);
    expect((await gateway.api('GET', '/servers', undefined, await gateway.createKey('ana'))).status).toBe(
      403,
    );
  });

  test('a change applies at once, is announced, and touches no other server', async () => {
    const gateway = await startGateway({ bus, servers: [quirky('bystander')] });
    const events = await watchEvents(gateway);
    const client = await gateway.connect();
    let announcements = 0;
    client.setNotificationHandler(ToolListChangedNotificationSchema, () => announcements++);
    const life = await call(client, 'bystander_life');
    const listed = async () => (await toolNames(client)).filter((name) => !name.startsWith('bystander_'));
    async function change(method, path, body, tools) {
      const before = announcements;
      expect((await gateway.api(method, path, body)).status).toBeLessThan(300);
      await expect.poll(listed).toEqual(tools);
      await expect.poll(() => announcements).toBeGreaterThan(before);
    }

    await change('POST', '/servers', quirky('x', { title: 'x', tools: ['drop', 'read'] }), [
      'x_drop',
      'x_read',
    ]);
    await change('PATCH', '/servers/x', { hideTools: ['dr*'] }, ['x_read']);
    expect(await failureOf(client.callTool({ name: 'x_drop' }))).toMatch(/unknown tool/i);
    await change('PATCH', '/servers/x', { prefix: '' }, ['read']);

    for (const [method, body] of [['PATCH', { enabled: false }], ['DELETE']]) {
      expect(await call(client, 'read')).toBe('x ran read');
      await gateway.api(method, '/servers/x', body);
      // No waiting here: the acknowledgement is the promise.
      expect(await failureOf(client.callTool({ name: 'read' }))).toMatch(/unknown tool/i);
      expect(await listed()).toEqual([]);
      if (body) await change('PATCH', '/servers/x', { enabled: true }, ['read']);
    }

    expect(await call(client, 'bystander_life')).toBe(life);
    await expect
      .poll(() => events.all().flatMap((event) => (event.type === 'config' ? event.change : [])))
      .toEqual(['added', 'updated', 'updated', 'updated', 'updated', 'removed']);
  });

  test('concurrent edits lose nothing, and survive SIGKILL', async () => {
    const gateway = await startGateway({ bus, replicas });
    await add(gateway, local, { ...local, name: 'removed' });
    const keys = Array.from({ length: 20 }, (_, index) => `K${index}`);
    const [rivals] = await Promise.all([
      Promise.all(keys.map(() => gateway.api('POST', '/servers', { ...local, name: 'contested' }))),
      ...keys.map((key) => gateway.api('PATCH', '/servers/a', { env: { [key]: key } })),
      ...keys.map((name) => add(gateway, { ...local, name })),
      gateway.api('DELETE', '/servers/removed'),
    ]);
    await Promise.all([gateway.stop('SIGKILL'), gateway.nats?.stop()]);
    await gateway.nats?.start();
    await gateway.start();

    expect(rivals.filter(({ status }) => status === 201)).toHaveLength(1);
    expect((await gateway.api('GET', '/servers')).body.map(({ name }) => name)).toEqual([
      ...keys.toSorted(),
      'a',
      'contested',
    ]);
    await gateway.api('PATCH', '/servers/a', { enabled: true, command: 'no-such-command' });
    expect((await gateway.api('GET', '/export?secrets=true')).body.a.env).toEqual(
      Object.fromEntries(keys.map((key) => [key, key])),
    );
  });

  test('secrets reach their server, and no reply, log, event or stored file', async () => {
    const gateway = await startGateway({ bus, env: { OUTSIDE: 'hush-outside' } });
    const events = await watchEvents(gateway);
    const env = { GIVEN: 'hush-given', NAMED: '${OUTSIDE}', FALLBACK: '${UNSET:-hush-fallback}' };
    const complain = 'Error: bad tokens $GIVEN $NAMED $FALLBACK';
    const replies = [];
    for (const entry of [
      quirky('works', { complain }, { env }),
      quirky('crashes', { complain, exitUnless: '/nonexistent' }, { env }),
      { ...remote, name: 'off', headers: { Authorization: 'Bearer hush-header' } },
      { ...remote, name: 'refused', headers: { Authorization: 'hush-refused\n' } },
    ])
      replies.push(await gateway.api('POST', '/servers', entry));
    await gateway.connected('works');
    await expect
      .poll(() => gateway.status('crashes'))
      .toMatchObject({ errorMessage: expect.stringContaining('tokens ******** ******** ********') });

    // A form sends back what it was shown.
    const shown = (await gateway.api('GET', '/servers/works')).body;
    expect(shown.env).toEqual({ GIVEN: '********', NAMED: '${OUTSIDE}', FALLBACK: '********' });
    replies.push(
      await gateway.api('PATCH', '/servers/works', { ...shown, env: { ...shown.env, MORE: '1' } }),
    );
    const surroundings = JSON.parse(await call(await gateway.connect(), 'works_surroundings'));
    expect(surroundings.env).toMatchObject({ GIVEN: 'hush-given', NAMED: 'hush-outside', MORE: '1' });
    await reaches(gateway, 'works', 'connected');

    for (const path of ['/servers', '/status', '/export']) replies.push(await gateway.api('GET', path));
    await gateway.stop();
    await gateway.nats?.stop();
    const stored = storedText(gateway.nats?.store ?? gateway.dataDir);
    expect(stored).toMatch(/"format": ?1[^]*GIVEN/);
    expect(JSON.stringify([replies, events.all()]) + gateway.logs + stored).not.toContain('hush-');
  });

  test('names that clash, run long or are not ASCII are legal, route correctly and survive a restart', async () => {
    const long = 'x'.repeat(69);
    const offered = [
      ['a_b', 'c'],
      ['a', 'b_c'],
      ['one', 'same'],
      ['two', 'same'],
      ['long', `${long}1`, `${long}2`],
      ['내 서버', 'search'],
    ];
    const servers = offered.map(([name, ...tools]) =>
      quirky(name, { title: name, tools }, tools[0] === 'same' ? { prefix: '' } : {}),
    );
    const gateway = await startGateway({ bus, servers });
    async function routes() {
      const client = await gateway.connect();
      const names = await toolNames(client);
      return Object.fromEntries(
        await Promise.all(names.map(async (name) => [name, await call(client, name)])),
      );
    }

    const before = await routes();
    expect(Object.keys(before).filter((name) => !/^[A-Za-z0-9_-]{1,48}$/.test(name))).toEqual([]);
    expect(new Set(Object.values(before))).toEqual(
      new Set(offered.flatMap(([name, ...tools]) => tools.map((tool) => `${name} ran ${tool}`))),
    );
    await gateway.stop('SIGKILL');
    gateway.writeConfig({ mcpServers: servers.toReversed() });
    await gateway.start();
    expect(await routes()).toEqual(before);

    // The name that is now free does not pass to its rival.
    const owner = before.a_b_c.split(' ')[0];
    gateway.writeConfig({ mcpServers: servers.filter(({ name }) => name !== owner) });
    await expect.poll(async () => toolNames(await gateway.connect())).not.toContain('a_b_c');
    expect(await routes()).toEqual({ ...before, a_b_c: undefined });
  });

  test('the config file is watched, owns its entries, and a bad edit or its loss changes nothing', async () => {
    const [kept, added] = [quirky('kept'), quirky('added')];
    const gateway = await startGateway({ bus, replicas, servers: [kept] });
    const events = await watchEvents(gateway);
    const client = await gateway.connect();
    const life = await call(client, 'kept_life');
    const reported = (cause) =>
      expect
        .poll(() => events.all())
        .toContainEqual({ type: 'config-error', errorMessage: expect.stringContaining(cause) });

    for (const [method, body] of [['PATCH', { enabled: false }], ['DELETE']])
      expect(await gateway.api(method, '/servers/kept', body)).toMatchObject({
        status: 409,
        body: { error: { message: expect.stringContaining(gateway.configFile) } },
      });

    gateway.writeConfig('{\n"mcpServers": [\n{"name": "kept"');
    await reported('toolbus.json, line 3');
    rmSync(gateway.configFile);
    await reported('does not exist');
    expect(gateway.logs).toContain('The last good config stays in force');

    await add(gateway, { ...local, name: 'added' });
    gateway.writeConfig({ mcpServers: [kept, added] });
    await reported('"added" belongs to a server that was added through the API');
    await gateway.api('DELETE', '/servers/added');
    await gateway.connected('added');
    expect(await call(client, 'kept_life')).toBe(life);

    gateway.writeConfig({ mcpServers: [added] });
    await expect.poll(() => toolNames(client)).not.toContain('kept_life');
  });
});
