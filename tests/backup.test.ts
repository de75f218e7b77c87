import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startNats, tempFolder } from '@toolbus/testing';
import { expect, test } from 'vitest';
import { textOf } from './support/clients.ts';
import { Gateway, startGateway } from './support/gateway.ts';
import { everythingServer } from './support/npm-servers.ts';
import { runToolbus } from './support/toolbus.ts';

const stateOf = ({ dataDir, nats }) => ['--data-dir', dataDir, ...(nats ? ['--nats', nats.url] : [])];

test("a laptop's state moves to NATS and back, with its keys and secrets", async () => {
  let gateway = await startGateway();
  const key = await gateway.createKey('ana');
  await gateway.api('POST', '/servers', { ...everythingServer, env: { TOKEN: 'planted-secret' } });
  await gateway.connected('everything');
  const env = { TOOLBUS_SECRET: readFileSync(join(gateway.dataDir, 'secret'), 'utf8').trim() };
  const stored = readdirSync(join(gateway.dataDir, 'state')).filter((name) =>
    readdirSync(join(gateway.dataDir, 'state', name)).some((file) => file.endsWith('.json')),
  );

  for (const nats of [await startNats(), undefined]) {
    const file = join(tempFolder(), 'backup');
    expect(await runToolbus(['backup', file, ...stateOf(gateway)])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('secret'),
    });
    const text = readFileSync(file, 'utf8');
    expect(Object.keys(JSON.parse(text).stores)).toEqual(expect.arrayContaining(stored));
    for (const secret of ['planted-secret', key, env.TOOLBUS_SECRET]) expect(text).not.toContain(secret);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    await gateway.stop();

    gateway = Object.assign(new Gateway({ env }), { nats });
    gateway.writeConfig({});
    expect(await runToolbus(['restore', '-', ...stateOf(gateway)], { env, input: text })).toMatchObject({
      code: 0,
      stderr: '',
    });
    await gateway.start();
    await gateway.connected('everything');
    expect(textOf(await (await gateway.connect({ key })).callTool({ name: 'everything_get-env' }))).toContain(
      'planted-secret',
    );
  }
});

test.each(['embedded', 'nats'])(
  'a restore that would fail or lose something says why, and changes nothing, on %s',
  async (bus) => {
    const gateway = await startGateway({ bus });
    const [file, cut] = ['backup', 'cut'].map((name) => join(gateway.folder, name));
    await runToolbus(['backup', file, ...stateOf(gateway)]);
    writeFileSync(cut, readFileSync(file).subarray(0, -20));
    const later = await gateway.createKey('ana');
    const restore = async (args, env?) =>
      (await runToolbus(['restore', ...args, ...stateOf(gateway)], { env })).stderr;
    async function statusOfLaterKey() {
      await gateway.start();
      const { status } = await gateway.api('GET', '/keys', undefined, later);
      await gateway.stop();
      return status;
    }

    expect(await restore([file, '--replace'])).toMatch(/in use by process|Stop its services/);
    await gateway.stop();
    expect(await restore([file])).toMatch(/--replace/);
    expect(await restore([cut, '--replace'])).toMatch(/cut short/);
    expect(await restore([file, '--replace'], { TOOLBUS_SECRET: 'another' })).toMatch(
      /needs the secret of the gateway that was backed up/,
    );
    expect(await statusOfLaterKey()).toBe(403);

    expect(await restore([file, '--replace'])).toBe('');
    expect(await statusOfLaterKey()).toBe(401);
    expect((await runToolbus(['backup', file, '--data-dir', tempFolder()])).stderr).toMatch(
      /No gateway has stored anything/,
    );
  },
);

test('a backup takes neither the abandoned state of a folder that moved to NATS, nor the place of another file', async () => {
  const gateway = await startGateway({ bus: 'nats' });
  const backUp = async (args) => (await runToolbus(['backup', gateway.configFile, ...args])).stderr;

  expect(await backUp(['--data-dir', gateway.dataDir])).toMatch(/last ran on NATS.*--nats/);
  expect(await backUp(stateOf(gateway))).toMatch(/exists and is not a backup/);
});
