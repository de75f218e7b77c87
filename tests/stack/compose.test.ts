import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:https';
import { describe, expect, test } from 'vitest';
import { callTool, Load } from '../faults/load.ts';
import { connectOverHttp, textOf } from '../support/clients.ts';
import { createStack, docker, DOMAIN, hasEngine } from './stack.ts';

const serves = (url, key, name, args = {}) =>
  expect.poll(() => callTool(url, key, name, args), { timeout: 60_000, interval: 200 });

describe.runIf(hasEngine || process.env.STACK_IMAGES === 'built')('the compose file', () => {
  test('comes up with no editing, and gives no container more than it needs', async () => {
    const stack = await createStack({}, { ownConfig: false });
    await stack.up();
    await serves(stack.url, await stack.adminKey(), 'SampleTools_Echo', { message: 'hi' }).toEqual({
      text: 'hi',
    });
    expect(await stack.compose('exec', '-T', 'transport', 'toolbus', 'plugins', 'list')).toContain(
      'SampleTools',
    );

    const containers = JSON.parse(await docker('inspect', ...(await stack.containers())));
    const servicesWhere = (holds) =>
      containers
        .filter(holds)
        .map(({ Config }) => Config.Labels['com.docker.compose.service'])
        .toSorted();
    expect({
      privileged: servicesWhere(
        ({ HostConfig }) => HostConfig.Privileged || !HostConfig.CapDrop.includes('ALL'),
      ),
      root: servicesWhere(({ Config }) => !Config.User),
      published: servicesWhere(({ HostConfig }) => Object.keys(HostConfig.PortBindings ?? {}).length > 0),
      writable: servicesWhere(({ HostConfig }) => !HostConfig.ReadonlyRootfs),
      unchecked: servicesWhere(({ State }) => State.Health?.Status !== 'healthy'),
    }).toEqual({
      privileged: [],
      root: [],
      published: ['proxy'],
      writable: ['tool-host'],
      unchecked: ['nats'],
    });

    const withoutPassword = ['-e', 'TOOLBUS_NATS_CREDENTIALS=', '-e', 'TOOLBUS_PROBE_PORT='];
    await expect(
      stack.compose(
        'exec',
        '-T',
        ...withoutPassword,
        'dispatcher',
        'toolbus',
        'serve',
        '--only',
        'dispatcher',
      ),
    ).rejects.toThrow(/Authorization Violation/);
  });

  test('serves TLS under its domain, and nothing in the clear', async () => {
    const stack = await createStack({}, { ownConfig: false, tls: true });
    await stack.up();
    const headers = { host: DOMAIN, authorization: `Bearer ${await stack.adminKey()}` };
    const url = `${stack.url.replace('http', 'https')}/api/status`;

    const [response] = await once(get(url, { headers, ca: readFileSync(stack.pem) }), 'response');
    expect(response.resume().statusCode).toBe(200);
    await expect(fetch(`${stack.url}/healthz`)).rejects.toThrow('fetch failed');
  });

  test('serves every kind of source from 3 tool hosts and 2 transports, through restarts and after down and up', async () => {
    const stack = await createStack({
      'tool-host': 3,
      transport: 2,
      dispatcher: 2,
      'config-registry': 2,
      'browser-agent': 2,
    });
    await stack.up();
    const { url } = stack;
    const adminKey = await stack.adminKey();
    const created = await fetch(`${url}/api/keys`, {
      method: 'POST',
      headers: { authorization: `Bearer ${adminKey}`, 'content-type': 'application/json' },
      body: JSON.stringify({ user: 'ana', profile: 'all' }),
    });
    const { key } = await created.json();
    await serves(url, key, 'greeter_greet').toEqual({ text: 'hello from Python' });
    await serves(url, key, 'ledger_echo', { token: 'hi' }).toEqual({ text: 'hi' });

    const client = await connectOverHttp(`${url}/mcp`, { key });
    const call = async (name, args = {}) => textOf(await client.callTool({ name, arguments: args }));
    expect(JSON.parse(await call('Whereabouts_Describe'))).toEqual({ seesSecret: false, networks: ['lo'] });
    const opened = await call('create_browser_session', { url: 'http://proxy:7411/healthz' });
    expect(opened).toContain('created successfully');
    const extracted = await call('extract_data', {
      session_id: /successfully: (\S+)/.exec(opened)?.[1],
      script: 'document.querySelector("pre").textContent',
    });
    const path = /crawl_cache\/\S+/.exec(extracted)?.[0];
    expect(await call('read_saved_file', { path })).toMatch(/"status": ?"ok"/);
    expect(await stack.compose('logs', 'browser-agent')).not.toContain('without its sandbox');

    const load = new Load({ urls: [url], key }, ['ledger']);
    const hostsServing = () => new Set(load.calls.flatMap(({ text }) => text?.split(' ')[1] ?? [])).size;
    await expect.poll(hostsServing).toBe(3);
    for (const container of [
      ...(await stack.containers('transport', 'dispatcher')),
      (await stack.containers('tool-host'))[0],
    ]) {
      await docker('restart', container);
      await expect
        .poll(() => docker('inspect', '-f', '{{.State.Health.Status}}', container), { interval: 500 })
        .toBe('healthy');
    }
    await load.stop();
    expect(load.failures).toEqual([]);

    await client.close();
    const backup = '/var/lib/toolbus/toolbus.backup';
    await stack.compose('exec', '-T', 'config-registry', 'toolbus', 'backup', backup);
    await stack.compose('stop', 'transport', 'dispatcher', 'tool-host', 'browser-agent', 'config-registry');
    expect(
      await stack.compose(
        'run',
        '--rm',
        '-T',
        '--no-deps',
        'config-registry',
        'restore',
        backup,
        '--replace',
      ),
    ).toContain('Restored');

    await stack.down();
    await stack.up();
    expect(await stack.adminKey()).toBe(adminKey);
    await serves(url, key, 'read_saved_file', { path }).toEqual({
      text: expect.stringMatching(/"status": ?"ok"/),
    });
  });
});
