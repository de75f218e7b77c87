import { existsSync, readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, startNats } from '@toolbus/testing';
import { expect, test } from 'vitest';
import { Gateway, startGateway } from '../support/gateway.ts';
import { runToolbus } from '../support/toolbus.ts';
import { callTool, ledger } from './load.ts';

const probe = (port, path) =>
  fetch(`http://127.0.0.1:${port}/${path}`).then(
    async (response) => `${response.status} ${(await response.json()).status}`,
    () => 'no answer',
  );

test('a taken port is found before anything starts', async () => {
  const { port } = new URL((await startGateway()).url);
  const second = new Gateway({});
  second.writeConfig({
    mcpServers: [ledger('pool', 'pool').entry],
    toolGroups: { whitelist: ['SampleTools'] },
  });

  for (const flag of ['--port', '--probe-port']) {
    const { stderr } = await runToolbus(['serve', '--data-dir', second.dataDir, '--port', '0', flag, port], {
      cwd: second.folder,
    });
    expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(`already in use.*${flag}`)]);
    expect(readdirSync(second.dataDir)).toEqual([]);
  }
});

test('a call that comes as soon as the port is open is held, and then served', async () => {
  const gateway = new Gateway({});
  gateway.writeConfig({ toolGroups: { whitelist: ['SampleTools'] } });
  const port = await freePort();
  gateway.urls[0] = `http://127.0.0.1:${port}`;
  const started = gateway.start();

  await expect.poll(() => probe(port, 'readyz'), { interval: 1 }).not.toBe('no answer');
  expect(await callTool(gateway.url, gateway.key, 'SampleTools_Echo', { message: 'hi' })).toEqual({
    text: 'hi',
  });
  await started;
});

test('a service without a transport has probes, which follow NATS', async () => {
  const port = await freePort();
  const gateway = new Gateway({ args: ['--probe-port', String(port)] });
  gateway.nats = await startNats();
  await gateway.launch(['dispatcher']);
  expect(await probe(port, 'readyz')).toBe('200 ok');

  await gateway.nats.stop();
  await expect.poll(() => probe(port, 'readyz')).toBe('503 not connected to NATS');
  expect(await probe(port, 'healthz')).toBe('200 ok');
  await gateway.nats.start();
  await expect.poll(() => probe(port, 'readyz')).toBe('200 ok');
});

test("a killed host's copies of plugins are removed after ten minutes, and a live host's never", async () => {
  const gateway = await startGateway({ bus: 'nats', groups: ['SampleTools'], replicas: { 'tool-host': 2 } });
  const hosts = gateway.processes['tool-host'];
  const [killed, live] = hosts.map(({ stderr }) =>
    join(gateway.dataDir, 'groups', /"replica":"(\w+)","msg":"started"/.exec(stderr)?.[1] ?? ''),
  );
  for (const folder of [killed, live]) await expect.poll(() => existsSync(folder)).toBe(true);
  await hosts[0].stop('SIGKILL');
  const earlier = new Date(Date.now() - 11 * 60_000);
  for (const folder of [killed, live]) utimesSync(folder, earlier, earlier);

  await gateway.launch(['tool-host'], 0);
  await expect.poll(() => [killed, live].map(existsSync)).toEqual([false, true]);
});
