import { once } from 'node:events';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { processesWith, tempFolder } from '@toolbus/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { buses } from '../support/gateway.ts';
import { fromRoot } from '../support/toolbus.ts';
import { startWithGroups, whitelist, writeGroup } from './groups.ts';

const PROBE = fromRoot('tests/plugins/fixtures/probe.mjs');
const refused = expect.stringMatching(/^refused: /);

function writeProbe(gateway, name, permissions?) {
  copyFileSync(PROBE, join(writeGroup(gateway, name, { Try: '' }, { permissions }), 'index.mjs'));
  return name;
}

const probeServer = (name, more = {}) => ({
  name,
  command: process.execPath,
  args: [PROBE, 'serve', tempFolder()],
  ...more,
});

async function startSite() {
  const site = { hits: 0, host: '' };
  const server = createServer((_, response) => response.end(`hit ${++site.hits}`.slice(0, 3))).listen(
    0,
    '127.0.0.1',
  );
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  site.host = `127.0.0.1:${(server.address() as any).port}`;
  return site;
}

describe.runIf(process.platform === 'linux').each(buses)('on %s', (bus) => {
  test('groups and servers can use what they are granted and nothing else, directly or from a child', async () => {
    const [readable, writable, closed] = [tempFolder(), tempFolder(), tempFolder()];
    for (const folder of [readable, closed]) writeFileSync(join(folder, 'note'), 'the note');
    symlinkSync(closed, join(readable, 'link'));
    const [granted, ungranted] = [await startSite(), await startSite()];
    const permissions = { read: [readable], write: [writable], network: [granted.host], env: ['GRANTED'] };
    const config = {
      mcpServers: [probeServer('bare-server', { permissions: {} }), probeServer('server', { permissions })],
    };
    const env = { GRANTED: 'yes', UNGRANTED: 'a-planted-value' };
    const { gateway, call } = await startWithGroups({ bus, env, config }, (fresh) => [
      writeProbe(fresh, 'Bare'),
      writeProbe(fresh, 'Group', permissions),
    ]);
    await gateway.connected('Bare', 'Group', 'bare-server', 'server');

    // What a source with the grants gets, and what one without them gets.
    const table = [
      ['read', join(readable, 'note'), 'the note', refused],
      ['read', join(closed, 'note'), refused, refused],
      ['read', join(readable, 'link/note'), refused, refused],
      ['read', join(gateway.dataDir, 'secret'), refused, refused],
      ['read', gateway.configFile, refused, refused],
      ['write', join(writable, 'new'), 'written', refused],
      ['write', join(readable, 'new'), refused, refused],
      ['write', join(closed, 'new'), refused, refused],
      ['write', join(gateway.folder, 'tools/Group/index.mjs'), refused, refused],
      ['env', 'GRANTED', 'yes', 'unset'],
      ['env', 'UNGRANTED', 'unset', 'unset'],
      ['environments', 'a-planted-value', 'not found', 'not found'],
      ...['fetch', 'http', 'proxy'].flatMap((action) => [
        [action, `http://${granted.host}/`, 'hit', refused],
        [action, `http://${ungranted.host}/`, refused, refused],
      ]),
    ];
    for (const [action, target, withGrants, without] of table) {
      const ways = [
        ['Group', withGrants],
        ['Bare', without],
        ['server', withGrants],
        ['bare-server', without],
      ];
      for (const inChild of [false, true]) {
        const answers = await Promise.all(
          ways.map(([source]) => call(`${source}_Try`, { action, target, inChild })),
        );
        expect(answers, JSON.stringify({ action, target, inChild })).toEqual(
          ways.map(([, expected]) => expected),
        );
      }
    }
    expect(ungranted.hits).toBe(0);
    expect(readFileSync(join(writable, 'new'), 'utf8')).toBe('written');
    expect(await call('Group_Try', { action: 'fetch', target: `http://${ungranted.host}/` })).toContain(
      'permissions.network',
    );
  });
});

describe.runIf(process.platform === 'linux')('the gateway’s own files', () => {
  test('stay hidden from a server with no permissions and a group that is granted their folder, also after a save', async () => {
    const server = probeServer('open');
    const config = { mcpServers: [server] };
    const { gateway, call } = await startWithGroups(
      { config, env: { UNGRANTED: 'a-planted-value' } },
      (fresh) =>
        [writeProbe(fresh, 'Wide', { write: ['../..'] })].map((name) => {
          writeFileSync(join(fresh.folder, 'note'), 'the note');
          return name;
        }),
    );
    await gateway.connected('open', 'Wide');
    const both = (action, target) =>
      Promise.all(['open', 'Wide'].map((source) => call(`${source}_Try`, { action, target })));
    const showsConfig = async () => (await both('read', gateway.configFile)).join().includes('toolGroups');

    expect(await both('read', join(gateway.folder, 'note'))).toEqual(['the note', 'the note']);
    expect(await both('write', join(gateway.folder, 'new'))).toEqual(['written', 'written']);
    expect(await both('read', join(gateway.dataDir, 'secret'))).toEqual([refused, refused]);
    expect(await both('write', join(gateway.dataDir, 'new'))).toEqual([refused, refused]);
    expect(await both('environments', 'a-planted-value')).toEqual(['not found', 'not found']);
    expect(
      await call('Wide_Try', { action: 'write', target: join(gateway.folder, 'tools/Wide/manifest.json') }),
    ).toEqual(refused);
    expect(await showsConfig()).toBe(false);

    const processes = processesWith(server.args[2]);
    whitelist(gateway, ['Wide'], { ...config, profiles: { edited: {} } });
    await expect
      .poll(async () => (await gateway.api('POST', '/keys', { user: 'ana', profile: 'edited' })).status)
      .toBe(201);
    await expect.poll(showsConfig).toBe(false);
    for (let saves = 0; saves < 10; saves++) {
      whitelist(gateway, ['Wide'], config);
      expect(await showsConfig()).toBe(false);
    }
    expect(processesWith(server.args[2])).toEqual(processes);
  });

  test('stay hidden when the folder of the config is replaced', async () => {
    const parent = tempFolder();
    const [folder, file] = [join(parent, 'conf'), join(parent, 'conf/toolbus.json')];
    const write = (more) => (
      mkdirSync(folder),
      writeFileSync(file, JSON.stringify({ mcpServers: [{ ...server, cwd: parent }], ...more }))
    );
    const server = probeServer('open');
    write({});
    const { gateway, call } = await startWithGroups({ args: ['--config', file] }, () => []);
    await gateway.connected('open');
    expect(await call('open_Try', { action: 'read', target: file })).toEqual(refused);

    rmSync(folder, { recursive: true });
    write({ profiles: { edited: {} } });
    await expect
      .poll(async () => (await gateway.api('POST', '/keys', { user: 'ana', profile: 'edited' })).status)
      .toBe(201);
    await expect.poll(() => call('open_Try', { action: 'read', target: file })).not.toContain('mcpServers');
  });

  test('are all that is hidden of a data folder that is also the working folder', async () => {
    const folder = tempFolder();
    writeFileSync(join(folder, 'note'), 'the note');
    writeFileSync(join(folder, 'toolbus.json'), JSON.stringify({ mcpServers: [probeServer('open')] }));
    const { gateway, call } = await startWithGroups(
      { args: ['--config', join(folder, 'toolbus.json'), '--data-dir', folder] },
      () => [],
    );
    await gateway.connected('open');

    expect(await call('open_Try', { action: 'read', target: 'note' })).toBe('the note');
    expect(await call('open_Try', { action: 'read', target: 'secret' })).toEqual(refused);
    expect(await call('open_Try', { action: 'write', target: 'state/new' })).toEqual(refused);
  });

  test('a confined command that is a link finds its files, and one that cannot says why', async () => {
    const [bin, own] = [tempFolder(), tempFolder()];
    copyFileSync(PROBE, join(own, 'probe.mjs'));
    writeFileSync(join(own, 'main.mjs'), `#!${process.execPath}\nimport './probe.mjs';`, { mode: 0o755 });
    symlinkSync(join(own, 'main.mjs'), join(bin, 'probe'));
    const entry = (name, read) => ({
      name,
      command: join(bin, 'probe'),
      args: ['serve'],
      permissions: { read },
    });
    const { gateway } = await startWithGroups(
      { config: { mcpServers: [entry('linked', [own]), entry('blind', [])] } },
      () => [],
    );

    await gateway.connected('linked');
    await expect
      .poll(async () => (await gateway.status('blind')).errorMessage)
      .toMatch(/"permissions.read".*Cannot find module/);
  });
});

test('with no sandbox, only bundled and trusted groups start, and the rest say what to do', async () => {
  const config = { mcpServers: [probeServer('open'), probeServer('confined', { permissions: {} })] };
  const { gateway, call } = await startWithGroups({ config, env: { PATH: tempFolder() } }, (fresh) => [
    'SampleTools',
    writeProbe(fresh, 'Untrusted'),
    { name: writeProbe(fresh, 'Trusted'), trusted: true },
  ]);
  await gateway.connected('SampleTools', 'Trusted', 'open');

  expect(await call('SampleTools_Echo', { message: 'hi' })).toBe('hi');
  expect(await call('Trusted_Try', { action: 'env', target: 'TOOLBUS_ADMIN_KEY' })).toBe('unset');
  await expect
    .poll(async () => (await gateway.status('Untrusted')).errorMessage)
    .toMatch(/must run in a sandbox.*(bubblewrap|Linux).*"trusted": true/);
  await expect
    .poll(async () => (await gateway.status('confined')).errorMessage)
    .toMatch(/permissions cannot be enforced/);
});

test.each([false, true])('FileTools stays inside its folders (trusted: %s)', async (trusted) => {
  const root = tempFolder();
  for (const name of ['work', 'library', 'work-private', 'library/data']) mkdirSync(join(root, name));
  writeFileSync(join(root, 'library/guide.txt'), 'one\r\nTwo needles\r\nthree');
  writeFileSync(join(root, 'work-private/secret.txt'), 'needle');
  symlinkSync(join(root, 'work-private'), join(root, 'work/link'));
  symlinkSync(join(root, 'work-private/new.txt'), join(root, 'work/dangling'));
  const dataDir = join(root, 'library/data');
  const { gateway, call } = await startWithGroups({ args: ['--data-dir', dataDir] }, () => [
    {
      name: 'FileTools',
      trusted,
      permissions: { write: [join(root, 'work')], read: [join(root, 'library')] },
    },
  ]);
  await gateway.connected('FileTools');

  expect(await call('FileTools_Write', { path: 'work/notes/메모.txt', text: 'a needle\n' })).toMatch(
    /^Wrote 9 bytes/,
  );
  expect(await call('FileTools_Write', { path: 'work/notes/메모.txt', text: 'x' })).toMatch(/already exists/);
  await call('FileTools_Write', { path: 'work/notes/메모.txt', text: 'more', ifExists: 'append' });
  expect(await call('FileTools_Read', { path: 'work/notes/메모.txt' })).toBe('a needle\nmore');
  expect(await call('FileTools_Read', { path: 'library/guide.txt', fromLine: 2, lines: 1 })).toBe(
    'Two needles\r\n',
  );
  expect(await call('FileTools_List', { path: 'work' })).toBe('dangling\nlink\nnotes/');
  expect(await call('FileTools_Search', { text: 'NEEDLE' })).toBe(
    `${root}/work/notes/메모.txt:1: a needle\n${root}/library/guide.txt:2: Two needles`,
  );

  for (const path of [
    'work/../work-private/secret.txt',
    'work/link/secret.txt',
    join(root, 'work-private/secret.txt'),
    join(dataDir, 'secret'),
  ]) {
    expect(await call('FileTools_Read', { path }), path).toMatch(/outside the folders/);
  }
  for (const path of ['library/new.txt', 'work/link/new.txt', 'work/dangling']) {
    expect(await call('FileTools_Write', { path, text: 'x', ifExists: 'append' }), path).toMatch(
      /outside the folders/,
    );
  }
  expect(existsSync(join(root, 'work-private/new.txt'))).toBe(false);
});

test.each(['read', 'write'])(
  'a group that may %s a missing folder says so, and starts once it is there',
  async (kind) => {
    const folder = join(tempFolder(), 'drafts');
    const { gateway, call } = await startWithGroups({}, () => [
      { name: 'FileTools', permissions: { [kind]: [folder] } },
    ]);
    await expect
      .poll(() => gateway.status('FileTools'))
      .toMatchObject({
        status: 'failed',
        errorMessage: expect.stringContaining(`${folder}, which does not exist`),
      });

    mkdirSync(folder);
    writeFileSync(join(folder, 'note.txt'), 'there');
    await gateway.connected('FileTools');
    expect(await call('FileTools_Read', { path: join(folder, 'note.txt') })).toBe('there');
  },
);
