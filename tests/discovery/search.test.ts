import { describe, expect, test } from 'vitest';
import { auditOf, NO_SECRETS, vaultServer } from '../access/support.ts';
import { accept, form, journalOf, received, startWithProbes, wireClient } from '../protocol/probes.ts';
import { eras, textOf, toolNames } from '../support/clients.ts';
import { buses, startGateway } from '../support/gateway.ts';
import { bytesOf, listingServer, run, say, SEARCH, use } from './support.ts';

const FIXED = ['search_tools', 'describe_tool', 'call_tool', 'run_code', 'read_result'];
const EVERY_FEATURE = { ...SEARCH, codeMode: true, setAsideAboveKiB: 16 };

describe.each(buses)('on %s', (bus) => {
  test('5,000 tools are listed in under 3 KB, and one of them is found, described and called', async () => {
    const tools = Array.from({ length: 4998 }, (_, n) => ({
      name: `list_${n}`,
      description: `Lists kind ${n}.`,
    }));
    const inputSchema = { type: 'object', properties: { id: { type: 'integer' } }, required: ['id'] };
    const wanted = { name: 'refundInvoice', description: 'Gives money back.', inputSchema };
    const korean = { name: '날씨조회', description: '도시의 날씨를 알려줍니다.' };
    const gateway = await startGateway({
      bus,
      servers: [listingServer('shop', [...tools, wanted, korean], 'Amounts are in cents.')],
      config: { profiles: { lean: EVERY_FEATURE, liked: { ...SEARCH, favourites: ['*Invoice'] } } },
    });
    const key = await gateway.createKey('ana', 'lean');

    for (const era of eras) {
      const client = await gateway.connect({ era, key });
      const list = await client.listTools();
      expect(list.tools.map(({ name }) => name)).toEqual(FIXED);
      expect(bytesOf(list)).toBeLessThanOrEqual(3000);
      expect(client.getInstructions()).toBe('Use search_tools to find the tools of these sources: shop');

      expect(await say(client, 'search_tools', { query: 'refund an invoice' })).toBe(
        'shop_refundInvoice(id): Gives money back.',
      );
      expect(await say(client, 'search_tools', { query: '서울 날씨는?' })).toContain('날씨를 알려줍니다');
      expect(await say(client, 'describe_tool', { name: 'shop_refundInvoice' })).toMatch(
        /tools\.shop_refundInvoice\(args: \{\n {2}id: number;\n\}\).*Amounts are in cents/s,
      );
      expect(await say(client, 'call_tool', { name: 'shop_refundInvoice' })).toBe('ran refundInvoice');
      expect(await client.listTools()).toEqual(list);
    }

    expect(await toolNames(await gateway.connect({ path: '/profiles/liked/mcp' }))).toEqual([
      ...FIXED.slice(0, 3),
      'shop_refundInvoice',
    ]);
    expect(await toolNames(await gateway.connect({ key, path: '/servers/shop/mcp' }))).toHaveLength(5000);
    const plain = await gateway.connect();
    expect(await toolNames(plain)).toHaveLength(5000);
    await expect(use(plain, 'search_tools', { query: 'x' })).rejects.toThrow(/Unknown tool/);
  });

  test('a forbidden tool cannot be found, described or called, and each attempt is recorded', async () => {
    const vault = vaultServer();
    const profiles = {
      open: EVERY_FEATURE,
      narrow: { ...EVERY_FEATURE, ...NO_SECRETS, favourites: ['vault_secret'] },
      noCode: { allow: ['*'], deny: ['run_code'] },
    };
    const gateway = await startGateway({ bus, servers: [vault.entry], config: { profiles } });
    const admin = await gateway.connect({ path: '/profiles/open/mcp' });
    expect(await say(admin, 'search_tools', { query: 'vault secret' })).toContain('vault_secret');

    const key = await gateway.createKey('ana', 'narrow');
    for (const path of ['/mcp', '/profiles/open/mcp']) {
      const client = await gateway.connect({ key, path });
      expect(await toolNames(client)).toEqual(FIXED);
      expect(await say(client, 'search_tools', { query: 'vault secret', limit: 50 })).not.toMatch(/secret/i);
      expect(await run(client, 'return Object.keys(tools)')).not.toMatch(/secret/i);
      for (const attempt of [
        say(client, 'describe_tool', { name: 'vault_secret' }),
        say(client, 'call_tool', { name: 'vault_secret' }),
        run(client, 'await tools.vault_secret()'),
      ])
        expect(await attempt).toMatch(/Unknown tool "vault_secret". List the tools/);
      await run(client, 'await tools.vault_open()');
    }
    expect(vault.received().join()).toContain('open');
    expect(vault.received().join()).not.toContain('secret');
    await expect
      .poll(async () => (await auditOf(gateway, 'user=ana')).map((r) => `${r.via} ${r.target} ${r.outcome}`))
      .toEqual(
        expect.arrayContaining([
          'undefined describe_tool vault_secret forbidden',
          'call_tool vault_secret forbidden',
          'run_code vault_secret forbidden',
          'run_code vault_open ok',
        ]),
      );

    await say(await gateway.connect({ key }), 'describe_tool', { name: 'vault_absent' });
    const ownRecord = async (name) => {
      const record = (await auditOf(gateway, '', key)).find(
        ({ target }) => target === `describe_tool ${name}`,
      );
      return record && [record.outcome, record.source, record.detail];
    };
    for (const name of ['vault_absent', 'vault_secret'])
      await expect.poll(() => ownRecord(name)).toEqual(['unknown', undefined, undefined]);

    const noCode = await gateway.connect({
      key: await gateway.createKey('bo', 'noCode'),
      path: '/profiles/open/mcp',
    });
    await expect(run(noCode, 'return 1')).rejects.toThrow(/Unknown tool "run_code"/);
  });

  test('call_tool passes on digits, questions, progress and cancellation, in one slot', async () => {
    const probes = ['legacy-stdio', 'modern-stdio'];
    const config = { profiles: { lean: SEARCH }, limits: { concurrentCalls: 1 } };
    const gateway = await startWithProbes(bus, probes, { config });
    const path = '/profiles/lean/mcp';
    const capabilities = { elicitation: {} };

    const wire = await wireClient(gateway.url + path, 'modern', { capabilities });
    const big = '12345678901234567891';
    for (const padding of ['', 'x'.repeat(40_000)]) {
      const args = { name: 'modern-stdio_echo', arguments: { id: 'BIG', padding } };
      const echoed = await wire.callRaw(
        'call_tool',
        args,
        {},
        { edit: (text) => text.replace('"BIG"', big) },
      );
      expect(received(echoed).text).toContain(`"arguments":{"id":${big},"padding":"${padding}"}`);
    }
    const member = `"result":{"content":[],"structuredContent":{"id":${big}}}`;
    expect(
      (await wire.callRaw('call_tool', { name: 'modern-stdio_reply', arguments: { member } })).text,
    ).toContain(big);

    const client = await gateway.connect({ path, capabilities });
    client.fallbackRequestHandler = async () => accept('yes');
    for (const probe of probes) {
      const args = { name: `${probe}_ask`, arguments: { tag: 'q', question: form('Sure?') } };
      expect(JSON.parse(await say(client, 'call_tool', args)).answer).toEqual(accept('yes'));
      const { requestState, inputRequests } = (await wire.callRaw('call_tool', args)).message.result;
      const inputResponses = { [Object.keys(inputRequests)[0]]: accept('no') };
      const { message } = await wire.callRaw('call_tool', args, { requestState, inputResponses });
      expect(JSON.parse(textOf(message.result)).answer).toEqual(accept('no'));
    }

    const giveUp = new AbortController();
    const hold = { name: 'legacy-stdio_hold', arguments: { tag: 'h' } };
    const options = { signal: giveUp.signal, onprogress: () => giveUp.abort() };
    await expect(use(client, 'call_tool', hold, options)).rejects.toThrow(/abort/i);
    await expect.poll(() => journalOf(client, 'legacy-stdio')).toContain('cancelled h');
  });
});

test('bad input is explained to the model, and a tool named like a fixed one stays in reach', async () => {
  const server = { ...listingServer('own', [{ name: 'search_tools' }]), prefix: '' };
  const profiles = { lean: { ...SEARCH, favourites: ['*'] } };
  const gateway = await startGateway({ servers: [server], config: { profiles } });
  const client = await gateway.connect({ path: '/profiles/lean/mcp' });
  expect(await toolNames(client)).toEqual(FIXED.slice(0, 3));
  expect(await say(client, 'call_tool', { name: 'search_tools' })).toBe('ran search_tools');
  expect(await say(client, 'describe_tool', { name: 'call_tool' })).toContain('arguments?: {');
  expect(await say(client, 'search_tools', { query: '?!' })).toContain('No tool matches');
  for (const [name, args, cause] of [
    ['search_tools', {}, '"query" is required'],
    ['search_tools', { query: 'x'.repeat(501) }, 'at most 500'],
    ['call_tool', { name: 'search_tools', arguments: '{}' }, '"arguments" must be an object'],
    ['call_tool', { name: 'search_tools', stray: 1 }, '"stray"'],
    ['call_tool', { name: 'call_tool', arguments: { name: 'x' } }, 'does not nest'],
  ] as any) {
    const result = await use(client, name, args);
    expect([result.isError, textOf(result)]).toEqual([true, expect.stringContaining(cause)]);
  }
});
