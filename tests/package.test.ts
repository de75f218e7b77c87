import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { tempFolder, TestProcess } from '@toolbus/testing';
import { expect, test } from 'vitest';
import { connectOverHttp, textOf, toolNames } from './support/clients.ts';
import { cleanEnv, fromRoot } from './support/toolbus.ts';

const npm = async (args, cwd) => (await promisify(execFile)('npm', args, { cwd })).stdout;

test('the tarball, installed outside the checkout, serves the console and the sample tools', async () => {
  const folder = tempFolder();
  // No scripts: "prepare" could rebuild dist/ under the other tests.
  const tarball = await npm(
    ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder],
    fromRoot(''),
  );
  await npm(['install', '--global', '--prefix', folder, '--no-audit', join(folder, tarball.trim())], folder);

  const dataDir = join(folder, 'data');
  const gateway = new TestProcess(
    join(folder, 'bin/toolbus'),
    ['serve', '--port', '0', '--data-dir', dataDir],
    {
      cwd: folder,
      env: cleanEnv(),
    },
  );
  const [, url] = await gateway.printed(/listening on (\S+)/);
  const client = await connectOverHttp(url, { key: readFileSync(join(dataDir, 'admin-key'), 'utf8').trim() });

  expect(await (await fetch(new URL('/', url))).text()).toContain('<title>Toolbus</title>');
  await expect.poll(() => toolNames(client)).toContain('SampleTools_Echo');
  expect(textOf(await client.callTool({ name: 'SampleTools_Echo', arguments: { message: 'hi' } }))).toBe(
    'hi',
  );
});
