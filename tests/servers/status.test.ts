import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buses, startGateway } from '../support/gateway.ts';
import { startRemote } from './fixtures/remote-server.ts';
import { add, call, failureOf, fixture, instancesOf, quirky, reaches, watchEvents } from './support.ts';

const KINDS = ['http', 'sse', 'modern'];

const entryFor = (kind, { url }, entry = {}) => ({
  name: kind,
  type: kind === 'sse' ? 'sse' : 'http',
  url,
  ...entry,
});

describe.each(buses)('on %s', (bus) => {
  test('a failing server says why, is retried with backoff, and recovers', async () => {
    const gateway = await startGateway({ bus });
    const events = await watchEvents(gateway);
    const exitUnless = join(gateway.folder, 'repaired');
    const server = quirky('flaky', { exitUnless, complain: 'Error: the database is locked' });
    const failures = () => events.all().filter(({ status }) => status === 'failed');
    await add(gateway, server);

    await expect.poll(() => failures().length).toBeGreaterThanOrEqual(3);
    expect(events.statuses('flaky').slice(0, 5)).toEqual([
      'pending',
      'failed',
      'pending',
      'failed',
      'pending',
    ]);
    expect(failures()[0]).toMatchObject({
      errorMessage:
        'Server "flaky" did not start: it exited with code 3, saying: Error: the database is locked',
      stderr: expect.arrayContaining(['Error: the database is locked']),
      hosts: [{ host: expect.any(String), status: 'failed' }],
    });
    const [, second, third] = failures().map(({ nextRetryAt }) => Date.parse(nextRetryAt));
    expect(third - second).toBeGreaterThanOrEqual(800);

    writeFileSync(exitUnless, '');
    await reaches(gateway, 'flaky', 'connected');
    const status = await gateway.status('flaky');
    expect(status.serverInfo).toEqual({ name: 'quirky', version: '1.2.3' });
    expect(status).not.toHaveProperty('errorMessage');
    expect((await gateway.api('GET', '/servers/flaky')).body).not.toHaveProperty('status');

    for (const pid of instancesOf(server)) process.kill(pid, 'SIGKILL');
    await expect
      .poll(() => events.statuses('flaky').slice(-4))
      .toEqual(['connected', 'failed', 'pending', 'connected']);
    await gateway.api('PATCH', '/servers/flaky', { enabled: false });
    expect(await gateway.status('flaky')).toBeUndefined();
  });

  test('each way of not starting is named', async () => {
    const gone = await startRemote('http');
    await gone.stop();
    const cases = [
      [quirky('silent', { silent: true }, { timeouts: { startSeconds: 0.5 } }), 'it timed out after 0.5 s'],
      [{ name: 'absent', command: 'no-such-command' }, 'command "no-such-command" was not found on PATH'],
      [quirky('lost', {}, { cwd: 'nowhere' }), 'nowhere does not exist'],
      [quirky('misplaced', {}, { cwd: 'toolbus.json' }), 'toolbus.json is not a folder'],
      [{ name: 'gone', url: gone.url }, 'could not be reached (ECONNREFUSED)'],
    ];
    const gateway = await startGateway({ bus, servers: cases.map(([server]) => server), wait: false });
    for (const [{ name }, cause] of cases)
      await expect
        .poll(() => gateway.status(name))
        .toMatchObject({ status: 'failed', errorMessage: expect.stringContaining(cause) });
  });

  test('servers of every type and era work, and remote ones come back after forgetting their sessions', async () => {
    const remotes = await Promise.all(KINDS.map((kind) => startRemote(kind)));
    const servers = [
      ...KINDS.map((kind, index) => entryFor(kind, remotes[index])),
      { name: 'untyped', url: remotes[1].url },
      { name: 'stdio', command: process.execPath, args: [fixture('modern-server.mjs')] },
    ];
    const gateway = await startGateway({ bus, servers });
    const greetings = (client) => Promise.all(servers.map(({ name }) => call(client, `${name}_greet`)));
    const expected = [...KINDS, 'sse', 'stdio'].map((kind) => `hello over ${kind}`);
    const client = await gateway.connect();
    expect(await greetings(client)).toEqual(expected);
    expect(await greetings(await gateway.connect({ era: 'modern' }))).toEqual(expected);
    expect((await gateway.status('modern')).serverInfo).toEqual({ name: 'remote-modern', version: '2.0.0' });

    remotes[0].sessions.clear();
    expect(await call(client, 'http_greet')).toBe('hello over http');

    for (const remote of remotes) await remote.stop();
    for (const kind of KINDS) {
      expect(await failureOf(client.callTool({ name: `${kind}_greet` }))).toContain(`Server "${kind}"`);
      await reaches(gateway, kind, 'failed');
    }
    for (const remote of remotes) {
      remote.sessions.clear();
      await remote.start();
    }
    await gateway.connected(...KINDS, 'untyped');
    await expect.poll(() => greetings(client)).toEqual(expected);
  });

  test('a server that asks for credentials waits for new ones, or for a reconnect', async () => {
    const gateway = await startGateway({ bus });
    const events = await watchEvents(gateway);
    for (const kind of KINDS) {
      const remote = await startRemote(kind);
      remote.token = 'right-token';
      await add(gateway, entryFor(kind, remote, { headers: { Authorization: 'Bearer wrong-token' } }));
      await reaches(gateway, kind, 'needs-auth');
      expect(await gateway.status(kind)).not.toHaveProperty('nextRetryAt');

      expect((await gateway.api('POST', `/servers/${kind}/reconnect`)).status).toBe(202);
      await expect.poll(() => events.statuses(kind)).toHaveLength(4);
      await gateway.api('PATCH', `/servers/${kind}`, { headers: { Authorization: 'Bearer right-token' } });
      await expect
        .poll(() => events.statuses(kind))
        .toEqual(['pending', 'needs-auth', 'pending', 'needs-auth', 'pending', 'connected']);
    }
    expect(JSON.stringify(events.all()) + gateway.logs).not.toMatch(/(right|wrong)-token/);
  });
});
