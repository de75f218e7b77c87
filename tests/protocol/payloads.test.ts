import { describe, expect, test } from 'vitest';
import { eras, textOf } from '../support/clients.ts';
import { buses } from '../support/gateway.ts';
import { callTool, pairsAt, PROBES, received, startWithProbes, wireClient } from './probes.ts';

const MiB = 2 ** 20;
const AWKWARD = String.raw`{"id":9007199254740993,"exact":1.10,"huge":1e999,"z":{"__proto__":[null,{"\u0061":"\ud800"}]},"10":-0}`;

describe.each(buses)('on %s', (bus) => {
  test('arguments, results, errors and definitions arrive as they were sent', async () => {
    const gateway = await startWithProbes(bus);
    for (const { client, probe, label } of await pairsAt(gateway.mcpUrl)) {
      const _meta = {
        traceparent: '00-0af7651916cd43dd8448eb211c80319c-00f067aa0ba902b7-01',
        tracestate: 'a=1',
        baggage: 'b=2',
        'example.com/x': 'HERE',
      };
      const edit = (text) => text.replaceAll('"HERE"', () => AWKWARD);
      const { text: sent } = received(
        await client.callRaw(`${probe}_echo`, { value: 'HERE' }, { _meta, unheardOf: 'HERE' }, { edit }),
      );
      for (const member of [
        `"arguments":{"value":${AWKWARD}}`,
        `"unheardOf":${AWKWARD}`,
        edit(JSON.stringify(_meta)).slice(1),
      ])
        expect(sent, label).toContain(member);

      const members = [
        `"content":[{"type":"text","text":"hi","annotations":{"priority":0.50},"unheardOf":${AWKWARD}},{"type":"resource","resource":{"uri":"u:1","text":"","_meta":${AWKWARD}}}]`,
        `"structuredContent":${AWKWARD}`,
        `"unheardOf":${AWKWARD}`,
      ];
      const meta = `"example.com/x":${AWKWARD}`;
      const { text } = await client.callRaw(`${probe}_reply`, {
        member: `"result":{${members.join(',')},"_meta":{${meta}}}`,
      });
      for (const member of [...members, meta])
        expect(text.replace(`toolbus://${probe}/`, ''), label).toContain(member);

      const error = `"error":{"code":-31999,"message":"No.","data":${AWKWARD},"unheardOf":1}`;
      const id = '9007199254740993';
      const failed = await client.callRaw(
        `${probe}_reply`,
        { member: error },
        {},
        { id: 'ID', edit: (body) => body.replace('"ID"', id) },
      );
      expect(failed.text, label).toBe(`{"jsonrpc":"2.0","id":${id},${error}}`);

      // The tool has an output schema, which this result rightly does not fit.
      const refusal = { content: [{ type: 'text', text: 'It broke.' }], isError: true };
      expect(
        await callTool(client, `${probe}_reply`, { member: `"result":${JSON.stringify(refusal)}` }),
        label,
      ).toMatchObject(refusal);

      expect(textOf(await callTool(client, `${probe}_mirror`, { text: 'a ☃ in two halves' })), label).toBe(
        'a ☃ in two halves',
      );

      const { tools } = (await client.request('tools/list')).message.result;
      expect(
        tools.find(({ name }) => name === `${probe}_echo`),
        label,
      ).toEqual({
        name: `${probe}_echo`,
        inputSchema: { type: 'object', properties: { region: { type: 'string', 'x-mcp-header': 'Region' } } },
        annotations: { readOnlyHint: true, unheardOf: 1 },
        icons: [{ src: 'data:image/png;base64,AA==', sizes: ['1x1'] }],
        _meta: {
          ui: { resourceUri: expect.stringMatching(/^ui:.*probe\/app$/) },
          'example.com/extra': { deep: [null] },
        },
        unheardOf: { deep: true },
      });
    }

    const { body, headers } = (await wireClient(gateway.mcpUrl, 'modern')).prepare('tools/call', {
      name: 'legacy-stdio_mirror',
      arguments: { text: '한' },
    });
    const bytes = Buffer.from(body);
    const cut = bytes.indexOf('한') + 1;
    const halves = (async function* () {
      yield* [bytes.subarray(0, cut), bytes.subarray(cut)];
    })();
    const response = await fetch(gateway.mcpUrl, { method: 'POST', headers, body: halves, duplex: 'half' });
    expect(textOf(JSON.parse(await response.text()).result)).toBe('한');
  });

  test(
    '20 MiB passes both ways, and ten such calls at once fail no small call',
    { timeout: 240_000 },
    async () => {
      const gateway = await startWithProbes(bus);
      const clients = await Promise.all(eras.map((era) => wireClient(gateway.mcpUrl, era)));
      const filler = `${'x'.repeat(1021)}한`.repeat(20 * 1024);
      expect(Buffer.byteLength(filler)).toBe(20 * MiB);

      const large = Promise.all(
        clients.flatMap((client, index) =>
          PROBES.map(async (probe) => {
            const text = `${index}${probe}${filler}`;
            return textOf(await callTool(client, `${probe}_mirror`, { text })) === text;
          }),
        ),
      );
      const over = new AbortController();
      void large.catch(() => {}).then(() => over.abort());
      for (let count = 0; !over.signal.aborted; count++) {
        const { message } = await clients[count % 2].callRaw(`${PROBES[count % PROBES.length]}_mirror`, {
          text: `small ${count}`,
        });
        expect(message).toMatchObject({ result: { content: [{ text: `small ${count}` }] } });
      }
      expect(await large).toEqual(Array.from({ length: 10 }, () => true));
    },
  );
});

test('what only Toolbus may write is not taken from a client or a server', async () => {
  const gateway = await startWithProbes('embedded', ['legacy-stdio', 'modern-stdio']);
  const capabilities = { extensions: { 'io.modelcontextprotocol/tasks': {}, 'example.com/other': {} } };
  const client = await wireClient(gateway.mcpUrl, 'legacy', { capabilities });

  const _meta = {
    'toolbus/caller': 'someone',
    'io.modelcontextprotocol/clientCapabilities': { sampling: {} },
  };
  const seen = JSON.parse(received(await client.callRaw('modern-stdio_echo', {}, { _meta })).text).params
    ._meta;
  expect(seen).not.toHaveProperty('toolbus/caller');
  expect(seen['io.modelcontextprotocol/clientCapabilities']).toEqual({
    extensions: { 'example.com/other': {} },
  });

  const modern = await wireClient(gateway.mcpUrl, 'modern');
  const result = await callTool(modern, 'legacy-stdio_reply', {
    member: '"result":{"content":[],"_meta":null}',
  });
  expect(result._meta).toMatchObject({ 'io.modelcontextprotocol/serverInfo': { name: 'toolbus' } });
});

test('a reply that can be read in two ways fails its own call and no other', async () => {
  const gateway = await startWithProbes('embedded', ['legacy-stdio', 'modern-http']);
  for (const { client, probe, label } of await pairsAt(gateway.mcpUrl, ['legacy-stdio', 'modern-http'])) {
    for (const member of ['"result":{"_meta":{"a":1,"a":2}}', '"error":{"code":1,"code":2}']) {
      const { message } = await client.callRaw(`${probe}_reply`, { member });
      expect(message, label).toMatchObject({
        id: 1,
        error: { message: expect.stringContaining('appears twice') },
      });
    }
    expect(textOf(await callTool(client, `${probe}_mirror`, { text: 'fine' })), label).toBe('fine');
  }
});

test('capabilities that can be read in two ways fail their call, and leave nothing behind', async () => {
  const gateway = await startWithProbes('embedded', ['modern-stdio'], {
    entry: { timeouts: { callSeconds: 2 } },
  });
  const client = await wireClient(gateway.mcpUrl, 'modern', { capabilities: { tasks: 1, again: 2 } });
  const edit = (text) => text.replace('"again"', '"tasks"');
  expect((await client.callRaw('modern-stdio_echo', {}, {}, { edit })).message.error.message).toContain(
    'appears twice',
  );
  // Anything left of that call would run out of time before this one does.
  expect((await client.callRaw('modern-stdio_hold', { tag: 'a' })).message.error.code).toBe(1003);
});
