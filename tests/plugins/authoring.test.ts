import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { tempFolder, TestProcess } from '@toolbus/testing';
import { expect, test } from 'vitest';
import { fromRoot, runToolbus, spawnToolbus } from '../support/toolbus.ts';
import { startWithGroups, whitelist, writeGroup } from './groups.ts';

test('the walk in docs/plugins.md works as written, with no restart', async () => {
  const { gateway, client, call } = await startWithGroups({}, () => []);
  const blocks = [...readFileSync(fromRoot('docs/plugins.md'), 'utf8').matchAll(/^```(\w+)\n(.*?)^```/gms)];
  const commands: string[] = [];

  for (const [, language, text] of blocks) {
    const file = /^\/\/ (\S+)\n/.exec(text)?.[1];
    if (file) {
      mkdirSync(dirname(join(gateway.folder, file)), { recursive: true });
      writeFileSync(join(gateway.folder, file), text);
    }
    for (const line of language === 'sh' ? text.trim().split('\n') : []) {
      const [program, ...args] = line.split(' ');
      commands.push(line);
      const run =
        program === 'node'
          ? new TestProcess(process.execPath, args, { cwd: gateway.folder })
          : spawnToolbus(args, { cwd: gateway.folder });
      expect({ line, code: await run.exited, stderr: run.stderr }).toEqual({ line, code: 0, stderr: '' });
    }
  }
  expect(commands).toHaveLength(3);

  await expect.poll(() => call('Notes_Add', { text: ' milk ' })).toBe('Saved.');
  expect(await call('Notes_Add', { text: '   ' })).toMatch(/^Invalid parameters.*text/);
  expect((await client.readResource({ uri: 'notes://all' })).contents[0].text).toBe('admin: milk\n');
  expect(readFileSync(join(gateway.folder, 'tools/Notes/data/notes.txt'), 'utf8')).toBe('admin: milk\n');
  expect(
    (await client.getPrompt({ name: 'Notes_Recall', arguments: { topic: 'milk' } })).messages[0].content.text,
  ).toContain('about milk');

  expect((await gateway.cli(['plugins', 'new', 'Plain', '--js'])).code).toBe(0);
  whitelist(gateway, ['Words', 'Plain']);
  await expect.poll(() => call('Words_Count', { text: 'one two three' })).toBe('3');
  await expect.poll(() => call('Plain_Greet', { name: 'you' })).toBe('Hello, you, from admin!');
});

test('the scaffold type-checks, and a failed build names the line and keeps the last good one', async () => {
  const cwd = tempFolder();
  expect((await runToolbus(['plugins', 'new', 'Notes'], { cwd })).code).toBe(0);
  const folder = join(cwd, 'tools/Notes');
  expect(execFileSync(fromRoot('node_modules/.bin/tsc'), ['-p', folder]).toString()).toBe('');
  expect(await runToolbus(['plugins', 'new', 'Notes'], { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('already exists'),
  });
  expect(await runToolbus(['plugins', 'new', '../Out'], { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('must not contain'),
  });

  const built = readFileSync(join(folder, 'index.mjs'), 'utf8');
  for (const [source, cause] of [
    ['\nexport default {{', /src\/index\.ts, line 2: /],
    ['export default {};', /src\/index\.ts must end in "export default defineGroup/],
  ] as const) {
    writeFileSync(join(folder, 'src/index.ts'), source);
    expect(await runToolbus(['plugins', 'build'], { cwd: folder })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(cause),
    });
    expect(readFileSync(join(folder, 'index.mjs'), 'utf8') === built).toBe(true);
  }
});

test('plugins list shows each folder as loaded, not whitelisted, or broken and why', async () => {
  const { gateway } = await startWithGroups({}, (fresh) => {
    for (const name of ['Good', 'Spare']) writeGroup(fresh, name, { Say: '() => 1' });
    writeGroup(fresh, 'Bad', {}, { tools: [{ name: 'Say' }] });
    return ['Good', 'Bad'];
  });
  await gateway.connected('Good');

  await expect
    .poll(async () => (await gateway.cli(['plugins', 'list'])).stdout)
    .toMatch(/Bad .* broken .*no handler for "Say"[^]*Good .* loaded[^]*Spare .* not whitelisted/);
  await gateway.stop();
  const { stdout } = await runToolbus(['plugins', 'list', 'Good', '--json', '--data-dir', gateway.dataDir], {
    cwd: gateway.folder,
  });
  expect(JSON.parse(stdout)).toMatchObject({
    state: 'whitelisted',
    tools: ['Say'],
    hash: expect.stringMatching(/^sha256:/),
  });
});

test("zod's regexes mean in a built group what they mean in JavaScript", async () => {
  const { gateway, call } = await startWithGroups({}, () => []);
  mkdirSync(join(gateway.folder, 'tools/Codes/src'), { recursive: true });
  const source = String.raw`import { defineGroup, tool, z } from 'toolbus/plugin-sdk';
    const input = z.object({ loose: z.string().regex(/^[\w-.]+\-x$/), folded: z.string().regex(/^abc$/i) });
    export default defineGroup({ name: 'Codes', version: '1', tools: { Check: tool({ description: '', input, handler: () => 'fits' }) } });`;
  writeFileSync(join(gateway.folder, 'tools/Codes/src/index.ts'), source);
  expect((await gateway.cli(['plugins', 'build', 'Codes'])).code).toBe(0);
  whitelist(gateway, ['Codes']);

  await expect.poll(() => call('Codes_Check', { loose: 'a.b-x', folded: 'ABC' })).toBe('fits');
  expect(await call('Codes_Check', { loose: 'a b', folded: 'abc' })).toMatch(/^Invalid parameters.*loose/);
  expect(await call('Codes_Check', { loose: 'a-x', folded: 'abd' })).toMatch(/^Invalid parameters.*folded/);
});
