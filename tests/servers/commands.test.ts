import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '@toolbus/testing';
import { expect, test } from 'vitest';
import { buses, startGateway } from '../support/gateway.ts';
import { runToolbus } from '../support/toolbus.ts';
import { listen } from './fixtures/listen.ts';
import { startRemote } from './fixtures/remote-server.ts';
import { call, fixture, quirky, reaches } from './support.ts';

/** A folder that is not the gateway's, with a server in it. */
function makeProject() {
  const project = tempFolder();
  copyFileSync(fixture('quirky-server.mjs'), join(project, 'server.mjs'));
  return project;
}

test.each(buses)('servers are added, listed, switched, exported and removed, on %s', async (bus) => {
  const gateway = await startGateway({ bus });
  const remote = await startRemote('http');
  remote.token = 'right-token';
  const cwd = makeProject();
  const servers = (...args) => gateway.cli(['servers', ...args], { cwd });
  const json = async (...args) => JSON.parse((await servers(...args, '--json')).stdout);

  expect(
    await servers(
      'add',
      '내 서버',
      '-e',
      'KEY=a=b',
      '--prefix',
      'my',
      '--wait',
      '--',
      'node',
      'server.mjs',
      '{}',
      '--json',
    ),
  ).toEqual({
    code: 0,
    stdout: 'Added "내 서버".\nIt is connected.\n',
    stderr: '',
  });
  await json('add', 'web', remote.url, '-H', 'Authorization: Bearer right-token');
  await gateway.connected('내 서버', 'web');
  const client = await gateway.connect();
  const { env } = JSON.parse(await call(client, 'my_surroundings'));
  expect(env.KEY).toBe('a=b');
  expect((await servers('list')).stdout).toBe(
    [
      'NAME     TYPE   STATUS     DETAIL',
      'web      http   connected  remote-http 2.0.0',
      '내 서버  stdio  connected  quirky 1.2.3',
      '',
    ].join('\n'),
  );

  const life = await call(client, 'my_life');
  expect((await servers('reconnect', '내 서버')).code).toBe(0);
  await expect.poll(() => call(client, 'my_life')).not.toBe(life);
  expect((await servers('export')).stderr).toContain(`"내 서버" runs in ${cwd}`);

  await servers('disable', '내 서버');
  expect((await json('list')).map(({ status, enabled }) => [status, enabled])).toEqual([
    ['connected', true],
    [undefined, false],
  ]);
  const web = (Authorization) => ({ web: { type: 'http', url: remote.url, headers: { Authorization } } });
  expect(await json('export')).toEqual(web('${MCP_WEB_AUTHORIZATION}'));
  expect(await json('export', '--secrets')).toEqual(web('Bearer right-token'));

  expect(await json('enable', '내 서버', '--wait')).toMatchObject({ enabled: true, status: 'connected' });
  await servers('remove', 'web');
  expect(await json('export', '--secrets')).toEqual({
    '내 서버': { type: 'stdio', command: 'node', args: ['server.mjs', '{}', '--json'], env: { KEY: 'a=b' } },
  });
});

test.each(buses)('import says what it added and skipped, and its relative paths work, on %s', async (bus) => {
  const gateway = await startGateway({ bus, servers: [quirky('taken')] });
  const project = makeProject();
  mkdirSync(join(project, '.cursor'));
  const file = join(project, '.cursor/mcp.json');
  const mcpServers = {
    notes: { command: 'node', args: ['./server.mjs', '{}'] },
    taken: { command: 'x' },
    broken: { url: 'nowhere' },
    gateway: { url: gateway.mcpUrl },
  };
  writeFileSync(file, JSON.stringify({ apiKey: 'sk-unrelated', mcpServers }));

  const rehearsal = JSON.parse(
    (await gateway.cli(['servers', 'import', file, '--dry-run', '--json'])).stdout,
  );
  expect(rehearsal.added).toEqual([{ name: 'notes', type: 'stdio', enabled: true, notes: [] }]);
  const { code, stdout } = await gateway.cli(['servers', 'import', file]);
  expect(code).toBe(2);
  expect(stdout.split('\n')).toEqual([
    'Added "notes" (stdio).',
    'Skipped "broken". It is not a valid entry: "url" must be an http:// or https:// URL.',
    'Skipped "gateway". It is Toolbus itself.',
    'Skipped "taken". A server of that name is already registered.',
    'Added 1, skipped 3.',
    expect.stringContaining('"HOME" in its "env"'),
    '',
  ]);
  await gateway.connected('notes');

  const exported = (await gateway.cli(['servers', 'export', '--secrets'])).stdout;
  await gateway.cli(['servers', 'remove', 'notes']);
  await gateway.cli(['servers', 'import', '-', '--folder', project], { input: exported });
  await gateway.connected('notes');
  expect((await gateway.api('GET', '/export')).body).toEqual(JSON.parse(exported));
});

test('what a server wrote cannot drive the terminal, and colour is only for terminals', async () => {
  const noise = '\u001B]0;title\u0007\u001B[2J\u009B1m\u202E\bloud';
  const gateway = await startGateway({ servers: [quirky('noisy', { title: noise, complain: noise })] });
  for (const args of [[], ['noisy'], ['--json']]) {
    const { stdout } = await gateway.cli(['servers', 'list', ...args], {
      env: { FORCE_COLOR: undefined, NO_COLOR: undefined },
    });
    expect(stdout).toContain('loud');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202E]/u);
  }
  expect((await gateway.cli(['servers', 'list', 'noisy'])).stdout).toMatch(
    /^On .+: connected.*\n {2}\| loud$/m,
  );
  const coloured = await gateway.cli(['servers', 'list'], { env: { FORCE_COLOR: '1', NO_COLOR: undefined } });
  expect(coloured.stdout).toContain('\u001B[32mconnected');
});

test('failures have their own exit codes, and say what to do', async () => {
  const gateway = await startGateway();
  const [other, gone] = [await listen((_, response) => response.end('<html>')), await listen(() => {})];
  await gone.stop();
  const cases: [string[], number, string, object?][] = [
    [['add', 'x'], 1, "Give the server's URL after its name"],
    [['add', 'x', 'npx', '-y', 'pkg'], 1, 'go after "--"'],
    [['add', 'a/b', 'x'], 1, '"name" must not contain'],
    [['add', 'x', '--wait', 'no-such-command'], 2, 'was not found on PATH'],
    [['remove', 'unknown'], 1, 'There is no server named "unknown"'],
    [['remove', '..'], 1, 'Invalid server name'],
    [['import', 'missing.json'], 1, 'missing.json does not exist'],
    [['list'], 1, 'Set TOOLBUS_KEY', { TOOLBUS_KEY: 'wrong' }],
    [['list', '--url', gone.origin], 3, 'ECONNREFUSED'],
    [['list', '--url', other.origin], 3, "not a reply of Toolbus's"],
  ];
  for (const [args, code, words, env] of cases) {
    const result = await gateway.cli(['servers', ...args], { env });
    expect([result.code, result.stdout + result.stderr]).toEqual([code, expect.stringContaining(words)]);
  }
  await reaches(gateway, 'x', 'failed');
});

test.each(['add', 'list', 'enable', 'disable', 'remove', 'reconnect', 'import', 'export'])(
  'the help of "%s" has an example',
  async (verb) => {
    expect((await runToolbus(['servers', verb, '--help'])).stdout).toContain(
      `Example:\n  toolbus servers ${verb}`,
    );
  },
);
