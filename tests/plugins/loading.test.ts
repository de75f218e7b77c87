import { existsSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { processesWith } from '@toolbus/testing';
import { describe, expect, test } from 'vitest';
import { toolNames } from '../support/clients.ts';
import { buses } from '../support/gateway.ts';
import { startWithGroups, whitelist, writeGroup } from './groups.ts';

const errorOf = (gateway, name) => async () => (await gateway.status(name))?.errorMessage;

describe.each(buses)('on %s', (bus) => {
  test('groups come, change and go while running, and only whitelisted code runs', async () => {
    const { gateway, client, call } = await startWithGroups({ bus }, () => []);
    const witness = join(gateway.folder, 'it-ran');
    writeGroup(
      gateway,
      'Stranger',
      { Say: '() => 1' },
      {
        preamble: `import fs from 'node:fs'; fs.writeFileSync('${witness}', '');`,
        permissions: { write: [gateway.folder] },
      },
    );
    whitelist(gateway, ['Notes']);
    await expect.poll(errorOf(gateway, 'Notes')).toMatch(/tools\/Notes does not exist/);

    const folder = writeGroup(gateway, 'Notes', { Say: '() => "one"' });
    await expect.poll(() => call('Notes_Say')).toBe('one');
    writeGroup(gateway, 'Notes', { Say: '() => "two"', Add: '() => 2' });
    await expect.poll(() => toolNames(client)).toEqual(['Notes_Say', 'Notes_Add']);
    expect(await call('Notes_Say')).toBe('two');

    whitelist(gateway, []);
    await expect.poll(() => toolNames(client)).toEqual([]);
    await expect.poll(() => processesWith(folder)).toEqual([]);
    expect(await call('Notes_Say')).toMatch(/Unknown tool/);
    expect(existsSync(witness)).toBe(false);
  });

  test('1,000 calls during repeated reloads all succeed', async () => {
    const version = (gateway, number) =>
      writeGroup(gateway, 'Busy', {
        Say: `() => new Promise((resolve) => setTimeout(resolve, 5, ${number}))`,
      });
    const { gateway, call } = await startWithGroups({ bus }, (fresh) => (version(fresh, 1), ['Busy']));
    await gateway.connected('Busy');
    const answers: string[] = [];
    let newest = 1;

    async function keepCalling() {
      while (answers.length < 1000 || newest < 6) {
        const answer = await call('Busy_Say');
        answers.push(answer);
        if (answer === String(newest)) version(gateway, ++newest);
        else if (!/^\d$/.test(answer)) return;
      }
    }
    await Promise.all(Array.from({ length: 8 }, keepCalling));
    expect(answers.filter((answer) => !/^\d$/.test(answer))).toEqual([]);
    expect(new Set(answers).size).toBeGreaterThanOrEqual(5);
    const groups = join(gateway.dataDir, 'groups');
    await expect.poll(() => readdirSync(join(groups, readdirSync(groups)[0]))).toHaveLength(1);
  });
});

test('a call under way finishes on the old version, with the files that it had', async () => {
  const { gateway, call } = await startWithGroups({}, (fresh) => {
    const folder = writeGroup(
      fresh,
      'Slow',
      {
        Wait: `async (_, { log }) => { while (!fs.existsSync('data/go')) { fs.writeFileSync('data/waiting', ''); await new Promise((r) => setTimeout(r, 20)); } return (await import('./late.mjs')).default; }`,
      },
      { preamble: "import fs from 'node:fs';", permissions: { write: ['data'] } },
    );
    writeFileSync(join(folder, 'late.mjs'), 'export default "old";');
    return ['Slow'];
  });
  const folder = join(gateway.folder, 'tools/Slow');
  await gateway.connected('Slow');
  const underWay = call('Slow_Wait');
  await expect.poll(() => existsSync(join(folder, 'data/waiting'))).toBe(true);

  writeFileSync(join(folder, 'late.mjs'), 'export default "new";');
  writeGroup(
    gateway,
    'Slow',
    { Wait: '() => "new"' },
    { version: '2.0.0', permissions: { write: ['data'] } },
  );
  await expect.poll(async () => (await gateway.status('Slow')).serverInfo?.version).toBe('2.0.0');
  expect(await call('Slow_Wait')).toBe('new');
  writeFileSync(join(folder, 'data/go'), '');
  expect(await underWay).toBe('old');
});

test('a broken new version leaves the old one serving, also through a crash, but not under new settings', async () => {
  const { gateway, call } = await startWithGroups(
    {},
    (fresh) => (
      writeGroup(fresh, 'Notes', { Say: '() => "good"', Exit: '() => process.exit(3)' }),
      ['Notes']
    ),
  );
  await gateway.connected('Notes');

  writeGroup(gateway, 'Notes', { Say: '() => {{', Exit: '() => 1' });
  await expect.poll(errorOf(gateway, 'Notes')).toMatch(/index\.mjs could not be loaded.*still serving/);
  expect(await call('Notes_Exit')).toMatch(/exited with code 3/);
  await expect.poll(() => call('Notes_Say')).toBe('good');

  whitelist(gateway, [{ name: 'Notes', memoryMb: 128 }]);
  await expect.poll(() => call('Notes_Say')).toMatch(/could not be loaded/);
  writeGroup(gateway, 'Notes', { Say: '() => "mended"' });
  await expect.poll(() => call('Notes_Say')).toBe('mended');
  expect((await gateway.status('Notes')).errorMessage).toBeUndefined();
});

test('a pinned group loads only with the hash that was pinned', async () => {
  const { gateway, call } = await startWithGroups(
    {},
    (fresh) => (
      writeGroup(fresh, 'Notes', { Say: '() => "reviewed"' }),
      [{ name: 'Notes', hash: `sha256:${'0'.repeat(64)}` }]
    ),
  );
  await expect.poll(errorOf(gateway, 'Notes')).toMatch(/has changed since it was pinned/);
  const [hash] = (await errorOf(gateway, 'Notes')()).match(/sha256:\w+/);

  whitelist(gateway, [{ name: 'Notes', hash }]);
  await expect.poll(() => call('Notes_Say')).toBe('reviewed');
  writeGroup(gateway, 'Notes', { Say: '() => "tampered"' });
  await expect.poll(errorOf(gateway, 'Notes')).toMatch(/has changed since it was pinned/);
  expect(await call('Notes_Say')).toBe('reviewed');
});

test('each way to get a group wrong gives the file and the cause', async () => {
  const say = { Say: '() => 1' };
  const tool = { name: 'Say', inputSchema: { type: 'object' } };
  const expected = {
    Syntax: /Syntax\/manifest\.json, line 2: /,
    Typo: /Typo\/manifest\.json, line \d+: "permission" is not a known/,
    Twice: /Twice\/manifest\.json, line \d+: "tools\[1\]\.name" is a duplicate/,
    Copy: /Copy\/manifest\.json: "name" is a duplicate.*Fine/,
    Missing: /Missing\/index\.mjs has no handler for "Other"/,
    Inherited: /Inherited\/index\.mjs has no handler for "toString"/,
    Outside: /Outside\/manifest\.json, line \d+: "entry" points outside/,
    Linked: /Linked\/manifest\.json, line \d+: "entry" points outside/,
    Schema: /schema of "Say" in manifest\.json is not valid/,
    SelfEditing: /SelfEditing\/manifest\.json, line \d+: a group may not write its own/,
    Disguised: /Disguised\/manifest\.json, line \d+: .*data is a link to/,
    Greedy: /Greedy\/manifest\.json, line \d+: .*must not be a TOOLBUS_ variable/,
  };
  const { gateway, call } = await startWithGroups({}, (fresh) => {
    writeGroup(fresh, 'Fine', say);
    writeFileSync(join(writeGroup(fresh, 'Syntax', say), 'manifest.json'), '{\n  "name": }');
    writeGroup(fresh, 'Typo', say, { permission: {} });
    writeGroup(fresh, 'Twice', say, { tools: [tool, tool] });
    writeGroup(fresh, 'Copy', say, { name: 'Fine' });
    writeGroup(fresh, 'Missing', say, { tools: [{ name: 'Other' }] });
    writeGroup(fresh, 'Inherited', say, { tools: [{ name: 'toString' }] });
    writeGroup(fresh, 'Outside', say, { entry: '../Fine/index.mjs' });
    symlinkSync(
      '../Fine/index.mjs',
      join(writeGroup(fresh, 'Linked', say, { entry: 'link.mjs' }), 'link.mjs'),
    );
    writeGroup(fresh, 'Schema', say, {
      tools: [{ name: 'Say', inputSchema: { type: 'object', required: 'all' } }],
    });
    writeGroup(fresh, 'SelfEditing', say, { permissions: { write: ['.'] } });
    symlinkSync(
      fresh.folder,
      join(writeGroup(fresh, 'Disguised', say, { permissions: { write: ['data'] } }), 'data'),
    );
    writeGroup(fresh, 'Greedy', say, { permissions: { env: ['TOOLBUS_SECRET'] } });
    return [...Object.keys(expected), 'Fine'];
  });

  for (const [name, message] of Object.entries(expected))
    await expect.poll(errorOf(gateway, name)).toMatch(message);
  await expect.poll(() => call('Fine_Say')).toBe('1');
});

test('a host can be given one group to run alone', async () => {
  const { gateway, call } = await startWithGroups(
    { bus: 'nats', args: ['--except-groups', 'Heavy'] },
    (fresh) => {
      for (const name of ['Heavy', 'Light']) writeGroup(fresh, name, { Say: `() => "${name}"` });
      return ['Heavy', 'Light'];
    },
  );
  gateway.options.args = ['--groups', 'Heavy'];
  const { child } = await gateway.launch(['tool-host']);
  await gateway.connected('Heavy', 'Light');
  const pidsOf = async (name) =>
    (await gateway.status(name)).hosts.map(({ host }) => Number(host.split(':').at(-1)));

  expect(await pidsOf('Heavy')).toEqual([child.pid]);
  expect(await pidsOf('Light')).toEqual([gateway.processes['tool-host'][0].child.pid]);
  expect(await call('Heavy_Say')).toBe('Heavy');
});
