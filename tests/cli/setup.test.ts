import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startNats, tempFolder } from '@toolbus/testing';
import { expect, test } from 'vitest';
import { sampler } from '../console/sampler.ts';
import { quirky } from '../servers/support.ts';
import { connectOverHttp, connectOverStdio, toolNames } from '../support/clients.ts';
import { buses, startGateway } from '../support/gateway.ts';
import { post } from '../support/raw-http.ts';
import { runToolbus } from '../support/toolbus.ts';
import { inTerminal } from './terminal.ts';

test('every command has help with an example, and --json unless it is a server', async () => {
  async function faultsOf(words) {
    const { code, stdout } = await runToolbus([...words, '--help']);
    const listed = stdout.split('Commands:')[1]?.split('\n\n')[0] ?? '';
    const children = [...listed.matchAll(/^ {2}(?!help)([a-z-]+)/gm)].map(([, name]) => [...words, name]);
    const needsJson = children.length === 0 && !['serve', 'stdio'].includes(words[0]);
    const faults = [
      code !== 0 && 'exit code',
      !/Example:\n.*toolbus /.test(stdout) && 'example',
      needsJson && !stdout.includes('--json') && 'json',
    ];
    const own = [words.join(' '), faults.filter(Boolean)];
    return [own, ...(await Promise.all(children.map(faultsOf))).flat()];
  }
  const commands = await faultsOf([]);
  expect(commands.map(([name]) => name)).toEqual(expect.arrayContaining(['doctor', 'servers add']));
  expect(commands.filter(([, faults]) => faults.length > 0)).toEqual([]);
});

test("connect prints configs that work, and that import reads as each client's", async () => {
  const gateway = await startGateway({ servers: [sampler] });
  const config = async (...args) => (await gateway.cli(['connect', ...args])).stdout;
  expect(await config('cursor')).toContain('Bearer <key>');

  const { url, headers } = JSON.parse(await config('vscode', '--with-key')).servers.toolbus;
  const { args, env } = JSON.parse(await config('claude-desktop', '--with-key')).mcpServers.toolbus;
  expect(await toolNames(await connectOverHttp(url, { key: headers.Authorization.slice(7) }))).toHaveLength(
    4,
  );
  expect(await toolNames(await connectOverStdio(args, { env }))).toHaveLength(4);

  const clients = JSON.parse(await config('--json')).map(({ id }) => id);
  const reasons = clients.map(async (id) => {
    const { stdout } = await gateway.cli(['servers', 'import', '-', '--json'], { input: await config(id) });
    return JSON.parse(stdout).skipped[0].reason;
  });
  expect(await Promise.all(reasons)).toEqual(Array(8).fill('It is Toolbus itself.'));
});

test('serve prints a sign-in link to a terminal', async () => {
  const folder = tempFolder();
  const serve = inTerminal(['serve', '--port', '0', '--data-dir', folder]);
  const [, url, token] = await serve.printed(/(http\S+)\/#sign-in=(\S+)\s/);
  expect((await post(`${url}/sign-in`, { token })).status).toBe(201);
  serve.child.stdin.write('\u0003');
  await serve.exited;
});

const findingsOf = ({ stdout }, check) => JSON.parse(stdout).filter((finding) => finding.check === check);

test.each(buses)("doctor reports on the gateway's hosts and not its own machine, on %s", async (bus) => {
  const gateway = await startGateway({ bus, servers: [sampler], browser: {} });
  // Where the command runs, neither bubblewrap nor a valid config is to be found.
  const elsewhere = { cwd: tempFolder(), env: { PATH: '/nowhere' } };
  writeFileSync(join(elsewhere.cwd, 'toolbus.json'), '{');
  const healthy = await gateway.cli(['doctor'], elsewhere);
  expect(healthy).toMatchObject({ code: 0, stdout: expect.stringContaining('All is well.') });
  expect(healthy.stdout).toMatch(
    new RegExp(`:${gateway.processes['browser-agent'][0].child.pid}: Chromium \\d+`),
  );
  expect(healthy.stdout).toContain(`:${gateway.processes['tool-host'][0].child.pid}: bubblewrap can`);

  const asUser = await gateway.cli(['doctor'], { env: { TOOLBUS_KEY: await gateway.createKey('ana') } });
  expect(asUser).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/knows you as ana.*sampler: Connected/s),
  });

  await gateway.api('POST', '/servers', { name: 'taken', command: 'x', enabled: false });
  gateway.writeConfig({ mcpServers: [{ name: 'taken', command: 'x' }] });
  const hostReports = async () => JSON.stringify((await gateway.api('GET', '/hosts')).body);
  await expect.poll(hostReports).toContain('belongs to');
  expect(findingsOf(await gateway.cli(['doctor', '--json']), 'config')).toMatchObject([{ level: 'problem' }]);

  gateway.writeConfig({
    mcpServers: [{ name: 'gone', command: 'no-such-command' }],
    browser: { executable: '/no/chrome' },
  });
  await expect
    .poll(() => gateway.status('gone'))
    .toMatchObject({ status: 'failed', nextRetryAt: expect.any(String) });
  gateway.writeConfig('{\n  "oops": 1 }');
  await expect.poll(hostReports).toContain('oops');
  const sick = await gateway.cli(['doctor', '--json'], elsewhere);
  const problem = (message, remedy) => ({
    level: 'problem',
    message: expect.stringMatching(message),
    remedy: expect.stringMatching(remedy),
  });
  expect(sick.code).toBe(1);
  expect(findingsOf(sick, 'config')).toMatchObject([problem(/line 2.*oops/, /Correct/)]);
  expect(findingsOf(sick, 'chromium')).toMatchObject([problem(/no\/chrome/, /Install/)]);
  expect(findingsOf(sick, 'source').filter(({ level }) => level !== 'ok')).toMatchObject([
    problem(/no-such-command/, /reconnect gone/),
  ]);
});

test('a server that hangs at every start is a problem, also while it is tried again', async () => {
  const silent = quirky('silent', { silent: true }, { timeouts: { startSeconds: 2 } });
  const gateway = await startGateway({ servers: [silent], wait: false });
  const cause = expect.stringContaining('timed out after 2 s');
  await expect.poll(() => gateway.status('silent')).toMatchObject({ status: 'pending', lastFailure: cause });

  const [doctor, list] = await Promise.all([
    gateway.cli(['doctor', '--json']),
    gateway.cli(['servers', 'list']),
  ]);
  expect(findingsOf(doctor, 'source')).toMatchObject([{ level: 'problem', message: cause }]);
  expect(list.stdout).toEqual(cause);
});

test('with no gateway, doctor checks this machine and NATS', async () => {
  const [gateway, nats] = await Promise.all([startGateway(), startNats()]);
  await gateway.stop();
  const doctor = () => gateway.cli(['doctor', '--json', '--nats', nats.url], { env: { PATH: '/nowhere' } });
  const report = await doctor();
  expect(report.code).toBe(3);
  expect(findingsOf(report, 'gateway')).toMatchObject([{ remedy: expect.stringContaining('toolbus serve') }]);
  expect(findingsOf(report, 'sandbox')).toMatchObject([
    { level: 'warning', remedy: expect.stringContaining('apt') },
  ]);
  expect(findingsOf(report, 'nats')).toMatchObject([{ level: 'ok' }]);
  await nats.stop();
  expect(findingsOf(await doctor(), 'nats')).toMatchObject([
    { level: 'problem', remedy: expect.stringContaining('nats-server') },
  ]);
});

test('with NATS down, doctor blames NATS and not the services', async () => {
  const gateway = await startGateway({ bus: 'nats' });
  await gateway.nats.stop();
  await expect.poll(async () => (await fetch(`${gateway.url}/readyz`)).status).toBe(503);

  const report = await gateway.cli(['doctor', '--json']);
  expect(findingsOf(report, 'gateway')).toMatchObject([{ level: 'ok' }]);
  expect(findingsOf(report, 'nats')).toMatchObject([{ level: 'problem' }]);
});
