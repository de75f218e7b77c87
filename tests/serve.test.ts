import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startNats, tempFolder } from '@toolbus/testing';
import { expect, test } from 'vitest';
import { connectOverHttp, connectOverStdio, textOf } from './support/clients.ts';
import { Gateway, startGateway } from './support/gateway.ts';
import { fromRoot, runToolbus, spawnToolbus } from './support/toolbus.ts';

const echo = async (client) =>
  textOf(await client.callTool({ name: 'SampleTools_Echo', arguments: { message: 'hi' } }));

test('with no config or flags, it serves the sample tools and says how to connect', async () => {
  const home = tempFolder();
  const serve = spawnToolbus(['serve'], {
    cwd: home,
    env: { HOME: home, TOOLBUS_PORT: '0', TOOLBUS_ANONYMOUS: 'false' },
  });
  const [, keyFile, config] = await serve.printed(/key is in (.+)\n[^]*?\n(\{[^]*\n\})/);
  const key = readFileSync(keyFile, 'utf8').trim();
  const { url, headers } = JSON.parse(config).mcpServers.toolbus;

  expect(headers).toEqual({ Authorization: 'Bearer <key>' });
  expect(await echo(await connectOverHttp(url, { key }))).toBe('hi');
  expect(await echo(await connectOverStdio(['stdio'], { env: { HOME: home } }))).toBe('hi');
  for (const name of ['admin-key', 'secret'])
    expect(statSync(join(home, '.toolbus', name)).mode & 0o777).toBe(0o600);

  expect(await serve.stop()).toBe(0);
  expect(serve.stdout + serve.stderr).not.toContain(key);
  for (const line of serve.stderr.trim().split('\n')) expect(JSON.parse(line)).toHaveProperty('msg');
});

test('services on NATS can start in any order, and /readyz says what is missing', async () => {
  const gateway = new Gateway({});
  gateway.nats = await startNats();
  gateway.writeConfig({ toolGroups: { whitelist: ['SampleTools'] } });
  const readiness = async () => (await (await fetch(`${gateway.url}/readyz`)).json()).status;

  for (const service of ['transport', 'tool-host']) await gateway.launch([service]);
  expect(await readiness()).toBe('waiting for a config-registry');
  await gateway.launch(['config-registry']);
  await expect.poll(readiness).toBe('waiting for a dispatcher');
  await gateway.launch(['dispatcher']);
  await expect.poll(readiness).toBe('ok');
  await gateway.connected('SampleTools');
  expect(await echo(await gateway.connect())).toBe('hi');
});

test('each reason not to start is one plain line with its remedy', async () => {
  const running = await startGateway();
  const folder = tempFolder();
  const stoppedNats = await startNats();
  await stoppedNats.stop();
  const file = (name, text) => (writeFileSync(join(folder, name), text), name);

  for (const [args, expected, env] of [
    [['--port', new URL(running.url).port], /Port \d+ .* already in use.*--port/],
    [['--data-dir', running.dataDir], /data folder .* in use by process \d+.*--data-dir/],
    [['--data-dir', file('plain-file', '')], /data folder .*plain-file cannot be used.*--data-dir/],
    [['--nats', stoppedNats.url], /NATS at .* could not be reached.*nats-server -js/],
    [['--config', 'absent.json'], /absent\.json does not exist/],
    [['--config', file('syntax.json', '{\n  "mcpServers": [}\n')], /syntax\.json, line 2: /],
    [
      ['--config', file('rule.json', '{\n"mcpServers": {\n"a": {"type": "http"}}}')],
      /rule\.json, line 3: .*url" is required/,
    ],
    [['--config', file('typo.json', '{"mcpServer": {}}')], /typo\.json, line 1: "mcpServer" is not a known/],
    [['--only', 'transport'], /--only needs --nats/],
    [['--port', 'http'], /--port.*must be a number/],
    [['--anonymous', '--host', '0.0.0.0'], /--anonymous works only on a loopback address/],
    [[], /TOOLBUS_SECRET is not the one/, { TOOLBUS_SECRET: 'another secret' }],
  ] as const) {
    const { code, stdout, stderr } = await runToolbus(
      ['serve', '--data-dir', 'data', '--port', '0', ...args],
      { cwd: folder, env },
    );
    expect({ code, stdout, lines: stderr.trim().split('\n') }).toEqual({
      code: 1,
      stdout: '',
      lines: [expect.stringMatching(expected)],
    });
  }
});

test('a data folder is free again at once after its gateway is killed', async () => {
  const gateway = await startGateway({ groups: ['SampleTools'] });
  const key = await gateway.createKey('ana');
  await gateway.stop('SIGKILL');

  await gateway.start();
  expect(await echo(await gateway.connect({ key }))).toBe('hi');
});

test('it gives the version of its package', async () => {
  const { version } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
  expect((await runToolbus(['--version'])).stdout.trim()).toBe(version);
});
