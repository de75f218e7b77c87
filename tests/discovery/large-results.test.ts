import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { startWithProbes } from '../protocol/probes.ts';
import { textOf } from '../support/clients.ts';
import { buses, startGateway } from '../support/gateway.ts';
import { bytesOf, listingServer, run, say, SEARCH, use, WITH_VOLUME } from './support.ts';

const profiles = { lean: { ...SEARCH, codeMode: true, setAsideAboveKiB: 16 } };
const path = '/profiles/lean/mcp';

const hash = (data) => createHash('sha256').update(data).digest('hex');
const says = (text) => ({ content: [{ type: 'text', text }] });
const LARGE = says('x'.repeat(20_000));

async function readAll(client, args) {
  let whole = '';
  for (let offset: any = 0; offset !== undefined;) {
    const { content } = await use(client, 'read_result', {
      ...args,
      offset: Number(offset),
      length: 999_999,
    });
    whole += content[0].text;
    offset = /pass offset: (\d+)/.exec(content[1].text)?.[1];
  }
  return whole;
}

describe.each(buses)('on %s', (bus) => {
  test('a 10 MB result reads back byte for byte, for its owner only', async () => {
    const options = { entry: { prefix: '' }, config: { profiles }, replicas: WITH_VOLUME };
    const gateway = await startWithProbes(bus, ['modern-stdio'], options);
    const [key, othersKey] = [await gateway.createKey('ana'), await gateway.createKey('bo')];
    const client = await gateway.connect({ path, key });
    const rows = Array.from({ length: 100_000 }, (_, n) => ({ n, note: `${'한😀é'.repeat(8)} Row${n};` }));
    const text = JSON.stringify({ rows });
    const sent = `{"content":[{"type":"text","text":${JSON.stringify(text)}}],"id":12345678901234567891,"x":1.0}`;
    expect(Buffer.byteLength(sent)).toBeGreaterThan(10e6);

    const reply = await use(client, 'reply', { member: `"result":${sent}` });
    expect(bytesOf(reply)).toBeLessThan(3000);
    expect(reply.content[0].text).toMatch(
      /Outline: .*rows: \[\{n: 0, .*100000 items.*\nPreview: \{"rows":\[\{"n":0/,
    );
    const { uri, size } = reply.content[1];
    expect(size).toBe(Buffer.byteLength(sent));

    const download = (bearer) =>
      fetch(uri.replace('saved-file://', `${gateway.url}/files`), {
        headers: { authorization: `Bearer ${bearer}` },
      });
    expect(hash(await readAll(client, { uri }))).toBe(hash(sent));
    expect(hash(await readAll(client, { uri, path: '$.content[0].text' }))).toBe(hash(text));
    expect(hash((await client.readResource({ uri })).contents[0].text)).toBe(hash(sent));
    expect(hash(await (await download(key)).text())).toBe(hash(sent));
    expect(await say(client, 'read_result', { uri, path: 'id' })).toMatch(/^12345678901234567891\n/);
    expect(await say(client, 'read_result', { uri, path: 'content[0].text.rows[7:9].n' })).toMatch(
      /^\[7,8\]\n/,
    );
    expect(await say(client, 'read_result', { uri, search: 'row54321;' })).toMatch(/^At \d+: .*Row54321;/);

    expect(
      await run(
        client,
        `return JSON.parse((await tools.read_result({ uri: "${uri}", path: "content[0].text.rows[9]" })).text).n`,
      ),
    ).toBe('9');

    for (const stranger of [othersKey, gateway.key]) {
      const other = await gateway.connect({ path, key: stranger });
      for (const args of [{ uri }, { uri, path: 'id' }])
        expect(await say(other, 'read_result', args)).toContain('You have no saved file');
      await expect(other.readResource({ uri })).rejects.toThrow(/not found/);
      expect((await download(stranger)).status).toBe(404);
    }
  });

  test('a result is left whole where its schema needs it, and where it cannot be saved', async () => {
    const outputSchema = { type: 'object', properties: { all: { type: 'string' } }, required: ['all'] };
    const servers = [listingServer('s', [{ name: 'free' }, { name: 'typed', outputSchema }])];
    const config = { profiles: { lean: { ...profiles.lean, favourites: ['*'] } }, files: { quotaMiB: 1 } };
    const gateway = await startGateway({ bus, servers, config, replicas: WITH_VOLUME });
    const client = await gateway.connect({ path });
    await client.listTools();
    const aside = [{ type: 'text' }, { type: 'resource_link' }];

    const typed = { ...LARGE, structuredContent: { all: textOf(LARGE) } };
    expect(await use(client, 's_typed', { result: typed })).toEqual(typed);
    const structuredContent = { all: 'short' };
    expect(await use(client, 's_typed', { result: { ...LARGE, structuredContent } })).toMatchObject({
      content: aside,
      structuredContent,
    });
    expect(
      (await use(client, 'call_tool', { name: 's_typed', arguments: { result: typed } })).content,
    ).toMatchObject(aside);
    expect(await use(client, 's_free', { result: { ...LARGE, isError: true } })).toMatchObject({
      content: aside,
      isError: true,
    });
    expect(await use(client, 's_free', { result: says('small') })).toEqual(says('small'));
    expect(await use(await gateway.connect(), 's_free', { result: LARGE })).toEqual(LARGE);

    expect(
      await run(client, `return (await tools.s_free(${JSON.stringify({ result: LARGE })})).length`),
    ).toBe('20000');
    expect(await run(client, 'return "x".repeat(20000)')).toContain('so it was set aside');
    const image = { type: 'image', data: 'A'.repeat(40_000), mimeType: 'image/png' };
    const { uri } = (await use(client, 's_free', { result: { content: [image] } })).content[1];
    expect((await use(client, 'read_result', { uri, path: 'content[0]' })).content).toEqual([image]);
    const browsers = 'saved-file:///crawl_cache/admin/page.json';
    expect(await say(client, 'read_result', { uri: browsers })).toContain(
      'is not a result that was set aside',
    );

    const overQuota = says('x'.repeat(2 ** 20));
    expect(await use(client, 's_free', { result: overQuota })).toEqual(overQuota);
    await expect.poll(() => gateway.logs).toContain('went back whole');
  });
});

test('a result goes back whole when no service has the volume', async () => {
  const servers = [listingServer('s', [{ name: 'free' }])];
  const gateway = await startGateway({ bus: 'nats', servers, config: { profiles } });
  expect(await use(await gateway.connect({ path }), 's_free', { result: LARGE })).toEqual(LARGE);
});
