import { describe, expect, test } from 'vitest';
import { toolNames } from '../support/clients.ts';
import { buses, startGateway } from '../support/gateway.ts';
import { startRemote } from './fixtures/remote-server.ts';
import { add, call, quirky } from './support.ts';

const numbered = (count) => Array.from({ length: count }, (_, index) => `t${index}`);

describe.each(buses)('on %s', (bus) => {
  test('servers that are silent or slow to start delay nothing, and odd ones work', async () => {
    const servers = [
      quirky('silent', { silent: true }),
      quirky('slow', { startMs: 20_000 }),
      quirky('quick'),
      quirky('chatty', { banner: true }),
      quirky('paged', { title: 'paged', tools: numbered(250), pageSize: 50 }),
      quirky('looping', { tools: numbered(6), pageSize: 2, lastCursor: '2' }),
    ];
    const gateway = await startGateway({ bus, servers, wait: false });
    await gateway.connected('quick', 'chatty', 'paged', 'looping');

    // The fixture refuses a second `initialize`, and each of these clients sends one.
    for (const client of [await gateway.connect(), await gateway.connect()]) {
      const names = await toolNames(client);
      expect(names.filter((name) => name.startsWith('paged_'))).toHaveLength(250);
      expect(names.filter((name) => name.startsWith('looping_'))).toHaveLength(6);
      expect(await call(client, 'paged_t249')).toBe('paged ran t249');
      expect(await call(client, 'chatty_note', { text: 'x' })).toBe('noted');
      expect(await call(client, 'quick_note', { text: 'x' })).toBe('noted');
    }
    for (const name of ['silent', 'slow'])
      expect(await gateway.status(name)).toMatchObject({ status: 'pending' });

    await expect
      .poll(() => gateway.status('slow'), { timeout: 40_000, interval: 250 })
      .toMatchObject({ status: 'connected' });
    await expect.poll(async () => toolNames(await gateway.connect())).toContain('slow_life');
  });

  test('after a restart with 100 servers, the stored catalog is listed within 1 s', async () => {
    const remote = await startRemote('http', numbered(10));
    const gateway = await startGateway({ bus });
    await Promise.all(numbered(100).map((name) => add(gateway, { name, url: remote.url })));
    const client = await gateway.connect();
    await expect.poll(() => toolNames(client), { interval: 250 }).toHaveLength(1000);
    const names = await toolNames(client);

    await gateway.stop('SIGKILL');
    // So that nothing but the stored catalog can supply the list.
    remote.isHung = true;
    await gateway.start();
    const readyAt = performance.now();
    expect(await toolNames(await gateway.connect())).toEqual(names);
    expect(performance.now() - readyAt).toBeLessThan(1000);
  });
});
