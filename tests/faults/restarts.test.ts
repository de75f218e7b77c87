import { expect, test } from 'vitest';
import { textOf } from '../support/clients.ts';
import { startGateway } from '../support/gateway.ts';
import { postModern } from '../support/raw-http.ts';
import { callTool, ledger, Load, SERVICES } from './load.ts';

test('a rolling restart of every service fails no call', async () => {
  const ledgers = [ledger('pool', 'pool'), ledger('own', 'per-user'), ledger('slow', 'pool')];
  const gateway = await startGateway({
    bus: 'nats',
    browser: {},
    servers: ledgers.map(({ entry }) => entry),
    replicas: Object.fromEntries(SERVICES.map((service) => [service, 2])),
  });
  const [quick, slow] = [new Load(gateway, ['pool', 'own']), new Load(gateway, ['slow'], 1000)];
  await quick.servedAgain();

  for (const service of SERVICES) {
    for (const index of [0, 1]) {
      expect(await gateway.processes[service][index].stop()).toBe(0);
      await gateway.launch([service], index);
    }
  }
  await quick.servedAgain();

  await Promise.all([quick, slow].map((load) => load.stop()));
  expect([...quick.failures, ...slow.failures]).toEqual([]);
  for (const load of [quick, slow]) await load.expectSound(() => ledgers.flatMap(({ runs }) => runs()));
});

test('a parked call and a browser session end with a clear error when their service restarts', async () => {
  const gateway = await startGateway({
    bus: 'nats',
    browser: {},
    servers: [ledger('own', 'per-user').entry],
  });
  const client = await gateway.connect();
  const ask = async (params = {}) => {
    const options = { key: gateway.key, capabilities: { elicitation: { form: {} } } };
    return (await postModern(gateway.mcpUrl, 'tools/call', { name: 'own_ask', ...params }, options)).message;
  };
  const { requestState, inputRequests } = (await ask()).result;
  const created = textOf(
    await client.callTool({ name: 'create_browser_session', arguments: { url: 'about:blank' } }),
  );
  const session = /successfully: (\S+)/.exec(created)?.[1];

  for (const service of ['tool-host', 'browser-agent']) {
    expect(await gateway.processes[service][0].stop()).toBe(0);
    await gateway.launch([service], 0);
  }

  const inputResponses = { [Object.keys(inputRequests)[0]]: { action: 'accept', content: {} } };
  expect((await ask({ requestState, inputResponses })).error).toMatchObject({
    code: 1002,
    message: expect.stringContaining('stopped while this call waited for your answer'),
  });
  const result = await client.callTool({ name: 'snapshot_page', arguments: { session_id: session } });
  expect({ isError: result.isError, text: textOf(result) }).toEqual({
    isError: true,
    text: expect.stringContaining('its browser agent has stopped'),
  });
});

test('after a full restart, a transport that is first up waits for the others, or answers 503', async () => {
  const gateway = await startGateway({ bus: 'nats', servers: [ledger('own', 'per-user').entry] });
  const call = (key) =>
    postModern(gateway.mcpUrl, 'tools/call', { name: 'own_echo', arguments: { token: 'hi' } }, { key });
  expect((await call(gateway.key)).message).toHaveProperty('result');
  await gateway.stop();

  gateway.options.env = { TOOLBUS_ADMIN_KEY: 'a-new-key' };
  await gateway.launch(['transport'], 0);
  for (const { status, message } of await Promise.all([call(gateway.key), call('a-new-key')]))
    expect([status, message.error.message]).toEqual([503, expect.stringContaining('not ready')]);

  const starting = ['config-registry', 'dispatcher', 'tool-host'].map((service) =>
    gateway.launch([service], 0),
  );
  await Promise.race(starting);
  expect((await call('a-new-key')).message).toMatchObject({ result: { content: [{ text: 'hi' }] } });
  expect((await call('a-wrong-key')).status).toBe(401);
  await Promise.all(starting);
});

test('with the registry down, calls go on, and a single source leaves a frozen host for good', async ({
  annotate,
}) => {
  const [pool, single] = [ledger('pool', 'pool'), ledger('single', 'single')];
  const gateway = await startGateway({ bus: 'nats', servers: [pool.entry, single.entry] });
  const [holder] = gateway.processes['tool-host'];
  await (await gateway.launch(['tool-host'])).printed(/"pool\\" is connected/);
  const load = new Load(gateway, ['single']);
  await load.servedAgain();

  await gateway.processes['config-registry'][0].stop('SIGKILL');
  await load.servedAgain();
  expect(load.failures).toEqual([]);
  expect(await callTool(gateway.url, gateway.key, 'pool_echo', { token: 'hi' })).toEqual({ text: 'hi' });

  holder.child.kill('SIGSTOP');
  const movedAfterMs = await load.servedAgain(performance.now(), 35_000);
  holder.child.kill('SIGCONT');
  await load.servedAgain();

  await annotate(JSON.stringify({ movedAfterMs }));
  await load.expectSound(single.runs);
  expect(movedAfterMs).toBeLessThan(30_000);
  const lives = single.runs().map(({ life }) => life);
  expect(lives.filter((life, index) => life !== lives[index - 1])).toHaveLength(2);
});
