import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { eras, textOf } from '../support/clients.ts';
import { buses } from '../support/gateway.ts';
import { spawnToolbus } from '../support/toolbus.ts';
import { connectObserved } from './observed-client.ts';
import { callTool, journalOf, setClockAhead, startWithProbes, takingTurns, wireClient } from './probes.ts';

const UPDATED = 'notifications/resources/updated';

async function expectUpdates({ client, heard, forget }) {
  // The first is for whatever the client may have missed.
  await expect.poll(() => heard(UPDATED)).toContainEqual(expect.objectContaining({ uri: 'probe://note' }));
  forget();
  // More than recovery alone could account for.
  const touched = () =>
    callTool(client, 'legacy-http_touch', { uri: 'probe://note' }).then(() => heard(UPDATED).length);
  await expect.poll(touched).toBeGreaterThan(2);
}

function startShim(gateway, url = gateway.url) {
  const shim = spawnToolbus(['stdio', '--url', `${url}/mcp`], {
    env: { TOOLBUS_KEY: gateway.key, TOOLBUS_DATA_DIR: gateway.dataDir },
  });
  const send = (...messages) =>
    shim.child.stdin.write(messages.map((message) => `${JSON.stringify(message)}\n`).join(''));
  send({ jsonrpc: '2.0', id: 0, method: 'initialize', params: { protocolVersion: '2025-03-26' } });
  const replies = () =>
    shim.stdout
      .split('\n')
      .slice(1, -1)
      .map((line) => JSON.parse(line));
  return { shim, send, replies };
}

const call = (id, tool, args) => ({
  jsonrpc: '2.0',
  id,
  method: 'tools/call',
  params: { name: `legacy-http_${tool}`, arguments: args },
});

describe.each(buses)('on %s', (bus) => {
  test('clients of both eras ride out a restart of the gateway, with their subscriptions', async () => {
    const gateway = await startWithProbes(bus, ['legacy-http']);
    const clients = await Promise.all(eras.map((era) => connectObserved(gateway, { era, via: 'shim' })));
    for (const observed of clients) await observed.subscribe('probe://note').then(observed.forget);

    await gateway.stop();
    const calls = clients.map(({ client }) => callTool(client, 'legacy-http_mirror', { text: 'meanwhile' }));
    // On NATS, a transport that is up before the rest has nothing to serve with.
    if (gateway.nats) {
      await gateway.launch(['config-registry', 'tool-host', 'dispatcher'], 0);
      await gateway.launch(['transport'], 0);
    } else {
      await gateway.start();
    }

    expect((await Promise.all(calls)).map(textOf)).toEqual(['meanwhile', 'meanwhile']);
    for (const observed of clients) {
      await expect.poll(() => observed.heard(UPDATED)).not.toEqual([]);
      expect(observed.heard('notifications/subscriptions/acknowledged')).toEqual([]);
    }
    for (const observed of clients) await expectUpdates(observed);
  });
});

test('a session that has expired is started again, with its log level and subscriptions', async () => {
  const gateway = await startWithProbes('embedded', ['legacy-http']);
  const observed = await connectObserved(gateway, { era: 'legacy', via: 'shim' });
  await observed.client.setLoggingLevel('alert');
  await observed.subscribe('probe://note');
  await gateway.stop();
  setClockAhead(gateway, 8 * 24 * 3600_000);
  await gateway.start();

  await callTool(observed.client, 'legacy-http_log', { levels: ['error', 'alert'] });
  expect(observed.heard('notifications/message')).toMatchObject([{ level: 'alert' }]);
  await expectUpdates(observed);
});

test('calls that a crash cuts off each fail once, alone or in a batch, and are not repeated', async () => {
  const gateway = await startWithProbes('embedded', ['legacy-http']);
  const observer = await wireClient(gateway.mcpUrl, 'modern');
  const { send, replies } = startShim(gateway);
  send([call('a', 'mirror', { text: 'in a batch' })]);
  await expect.poll(replies).toMatchObject([[{ id: 'a', result: { content: [{ text: 'in a batch' }] } }]]);

  send(call(1, 'hold', { tag: 1 }), [call(2, 'hold', { tag: 2 }), call(3, 'hold', { tag: 3 })]);
  await expect.poll(() => journalOf(observer, 'legacy-http')).toHaveLength(3);
  await gateway.stop('SIGKILL');
  await gateway.start();

  const failures = () =>
    replies()
      .filter(({ error }) => error?.code === 1002)
      .map(({ id }) => id)
      .toSorted((a, b) => a - b);
  await expect.poll(failures).toEqual([1, 2, 3]);
  expect(await journalOf(observer, 'legacy-http')).toHaveLength(3);
});

test('a cancellation that overtakes its call still stops it, and no response comes', async () => {
  const gateway = await startWithProbes('embedded', ['legacy-http']);
  const observer = await wireClient(gateway.mcpUrl, 'modern');
  await callTool(observer, 'legacy-http_mirror', { text: 'The instance is up.' });
  const posts: any[] = [];
  // The posts are the initialization, the call, and then its cancellations.
  const url = await takingTurns(gateway.urls, async ({ method }, response) => {
    if (method !== 'POST' || posts.push(once(response, 'close')) !== 2) return;
    await expect.poll(() => posts.length).toBeGreaterThan(2);
    await posts[2];
  });
  const { shim, send, replies } = startShim(gateway, url);
  send(call(1, 'hold', { tag: 1 }));
  await expect.poll(() => posts.length).toBe(2);
  send({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 1 } });

  await expect.poll(() => journalOf(observer, 'legacy-http')).toEqual(['began 1', 'cancelled 1']);
  shim.child.stdin.end();
  expect(await shim.exited).toBe(0);
  expect(replies()).toEqual([]);
});
