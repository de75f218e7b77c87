import { ListRootsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { describe, expect, test } from 'vitest';
import { eras, textOf } from '../support/clients.ts';
import { buses } from '../support/gateway.ts';
import { connectObserved } from './observed-client.ts';
import {
  callTool,
  form,
  pairsAt,
  PROBES,
  received,
  replying,
  startWithProbes,
  wireClient,
} from './probes.ts';

const resultOf = async (client, method, params?) => (await client.request(method, params)).message.result;

async function urisGivenBy(client, probe) {
  const content = [
    { type: 'resource_link', name: 'unlisted', uri: 'other://unlisted' },
    { type: 'resource', resource: { uri: 'probe://items/7', text: '' } },
  ];
  const result = await callTool(
    client,
    `${probe}_reply`,
    replying({ content, _meta: { ui: { resourceUri: 'ui://probe/result' } } }),
  );
  const { tools } = await resultOf(client, 'tools/list');
  const { messages } = await resultOf(client, 'prompts/get', {
    name: `${probe}_greet`,
    arguments: { who: 'Ann' },
  });
  return {
    'other://unlisted': result.content[0].uri,
    'probe://items/7': result.content[1].resource.uri,
    'ui://probe/result': result._meta.ui.resourceUri,
    'ui://probe/app': tools.find(({ name }) => name === `${probe}_echo`)._meta.ui.resourceUri,
    'probe://note': messages[1].content.uri,
  };
}

describe.each(buses)('on %s', (bus) => {
  test('every URI that a client is given reads back from its own server, though all use the same ones', async () => {
    const gateway = await startWithProbes(bus);
    for (const { client, probe, era, label } of await pairsAt(gateway.mcpUrl)) {
      const given = await urisGivenBy(client, probe);
      for (const [own, uri] of Object.entries(given)) {
        expect((await resultOf(client, 'resources/read', { uri })).contents, label).toEqual([
          { uri, text: `${probe} has ${own}` },
        ]);
        expect(uri.startsWith('ui://'), label).toBe(own.startsWith('ui://'));
      }
      const missing = await client.request('resources/read', {
        uri: given['probe://items/7'].replace(/7$/, 'missing'),
      });
      expect(missing.message.error, label).toMatchObject({
        code: era === 'legacy' ? -32002 : -32602,
        message: 'No such item.',
      });
    }

    const client = await wireClient(gateway.mcpUrl, 'modern');
    const { resources } = await resultOf(client, 'resources/list');
    const { resourceTemplates } = await resultOf(client, 'resources/templates/list');
    const uris = [
      ...resources.map(({ uri }) => uri),
      ...resourceTemplates.map(({ uriTemplate }) => uriTemplate.replace('{id}', '1')),
    ];
    const texts = await Promise.all(
      uris.map(async (uri) => (await resultOf(client, 'resources/read', { uri })).contents[0].text),
    );
    const expected = PROBES.flatMap((probe) =>
      ['note', 'refused', 'items/1'].map((path) => `${probe} has probe://${path}`),
    );
    expect(new Set(texts)).toEqual(new Set(expected));
  });

  test('prompts, completion, pages, cache hints and instructions', async () => {
    const gateway = await startWithProbes(bus);
    for (const { client, probe, era, label } of await pairsAt(gateway.mcpUrl)) {
      const { messages } = await resultOf(client, 'prompts/get', {
        name: `${probe}_greet`,
        arguments: { who: 'Ann' },
      });
      expect(messages[0].content.text, label).toBe('Greet Ann');

      const uri = messages[1].content.uri;
      const context = { arguments: { other: 'b' } };
      for (const [ref, own] of [
        [{ type: 'ref/prompt', name: `${probe}_greet` }, 'greet'],
        [
          {
            type: 'ref/resource',
            uri: (await urisGivenBy(client, probe))['probe://items/7'].replace(/7$/, '{id}'),
          },
          'probe://items/{id}',
        ],
      ]) {
        const { completion } = await resultOf(client, 'completion/complete', {
          ref,
          argument: { name: 'x', value: 'a' },
          context,
        });
        expect(completion.values, label).toEqual([probe, own, 'a', JSON.stringify(context)]);
      }

      const list = await resultOf(client, 'tools/list');
      expect(
        list.tools.map(({ name }) => name),
        `${label}: the server's last page`,
      ).toContain(`${probe}_break_off`);
      expect(list.nextCursor, label).toBeUndefined();

      const { ttlMs, cacheScope, resultType } = await resultOf(client, 'resources/read', { uri });
      const hints = {
        ttlMs: probe.startsWith('modern') ? 5000 : 0,
        cacheScope: 'private',
        resultType: 'complete',
      };
      expect({ ttlMs, cacheScope, resultType }, label).toEqual(era === 'modern' ? hints : {});
    }

    for (const era of eras) {
      const whole = await gateway.connect({ era });
      for (const probe of PROBES) {
        expect(whole.getInstructions()).toContain(`Instructions of ${probe}.`);
        const own = await gateway.connect({ era, path: `/servers/${probe}/mcp` });
        expect(own.getInstructions()).toBe(`Instructions of ${probe}.`);
        expect(own.getServerVersion()).toEqual({ name: `probe-${probe}`, version: '1.0.0' });
        expect(textOf(await callTool(own, 'mirror', { text: 'own name' }))).toBe('own name');
      }
    }
  });

  test('an argument marked as a header reaches a modern server as one, by every way in', async () => {
    const gateway = await startWithProbes(bus, ['modern-http']);
    for (const way of eras.flatMap((era) => ['http', 'shim'].map((via) => ({ era, via })))) {
      const client = await gateway.connect(way);
      if (way.via === 'http') await client.listTools();
      const { headers } = JSON.parse(textOf(await callTool(client, 'modern-http_echo', { region: '서울' })));
      expect(headers, JSON.stringify(way)).toMatchObject({
        'mcp-method': 'tools/call',
        'mcp-name': 'echo',
        'mcp-param-region': `=?base64?${Buffer.from('서울').toString('base64')}?=`,
      });
      expect(headers).not.toHaveProperty('authorization');
    }

    const client = await wireClient(gateway.mcpUrl, 'modern');
    const sendAs = (region) =>
      client.callRaw('modern-http_echo', { region: 'eu' }, {}, { headers: { 'mcp-param-region': region } });
    expect(received(await sendAs('eu')).headers['mcp-param-region']).toBe('eu');
    expect(await sendAs('us')).toMatchObject({ status: 400, message: { error: { code: -32020 } } });
  });

  test('a client is not asked what it did not declare, nor told of a subscription that was refused', async () => {
    const probes = ['legacy-stdio', 'modern-http'];
    const gateway = await startWithProbes(bus, probes);
    const page = {
      method: 'elicitation/create',
      params: { mode: 'url', url: 'https://example.com', message: 'Go' },
    };
    for (const [capabilities, question] of [
      [{}, form('Word?')],
      [{ elicitation: {} }, page],
    ]) {
      for (const { client, probe, label } of await pairsAt(gateway.mcpUrl, probes, { capabilities })) {
        const { messages } = await client.callRaw(`${probe}_ask`, { tag: 'a', question });
        // A legacy server is the one to be told, and here passes that on.
        const { error } =
          probe === 'modern-http' ? messages[0] : JSON.parse(textOf(messages[0].result)).answer;
        expect(error.code, label).toBe(-32021);
      }
    }

    for (const probe of probes) {
      const path = `/servers/${probe}/mcp`;
      const legacy = await gateway.connect({ path });
      await expect(legacy.subscribeResource({ uri: 'probe://refused' })).rejects.toMatchObject({
        code: -32002,
      });
      const modern = await gateway.connect({ path, era: 'modern' });
      const { honoredFilter } = await modern.listen({
        resourceSubscriptions: ['probe://refused', 'probe://note'],
      });
      expect(honoredFilter).toEqual({ resourceSubscriptions: ['probe://note'] });
    }
  });

  test("a legacy server's demand for a page becomes a question for a modern client", async () => {
    const gateway = await startWithProbes(bus, ['legacy-stdio']);
    const [legacy, modern] = await pairsAt(gateway.mcpUrl, ['legacy-stdio'], {
      capabilities: { elicitation: { url: {} } },
    });
    const call = ({ client, era }, rest?) => client.callRaw('legacy-stdio_needs_page', { tag: era }, rest);
    const page = { mode: 'url', url: 'https://example.com/in', message: 'Sign in' };

    expect((await call(legacy)).message.error).toMatchObject({
      code: -32042,
      data: { elicitations: [{ ...page, elicitationId: 'legacy' }] },
    });

    const { inputRequests, requestState } = (await call(modern)).message.result;
    const [[key, question]] = Object.entries(inputRequests);
    expect(question).toEqual({ method: 'elicitation/create', params: page });
    const answer = async (action) =>
      (await call(modern, { requestState, inputResponses: { [key]: { action } } })).message;
    expect((await answer('decline')).error.message).toContain('declined');
    expect(textOf((await answer('accept')).result)).toBe('signed in');
  });

  test("a server's roots come from its entry, and a modern server without any may ask the client", async () => {
    const question = { method: 'roots/list', params: {} };
    const roots = [{ uri: 'file:///srv/shared', name: 'shared' }];
    const gateway = await startWithProbes(bus, ['legacy-stdio', 'legacy-http', 'modern-stdio'], {
      entry: { roots },
    });
    for (const { client, probe, label } of await pairsAt(gateway.mcpUrl, [
      'legacy-stdio',
      'legacy-http',
      'modern-stdio',
    ]))
      expect(
        JSON.parse(textOf(await callTool(client, `${probe}_ask`, { tag: 'a', question }))).answer,
        label,
      ).toEqual({ roots });

    const { command, args } = (await gateway.api('GET', '/servers/modern-stdio')).body;
    await gateway.api('POST', '/servers', { name: 'plain', command, args });
    await gateway.connected('plain');
    const own = { roots: [{ uri: 'file:///home/ann' }] };
    for (const era of eras) {
      const prepare = (client) =>
        client.setRequestHandler(era === 'modern' ? 'roots/list' : ListRootsRequestSchema, () => own);
      const client = await gateway.connect({ era, capabilities: { roots: {} }, prepare });
      expect(
        JSON.parse(textOf(await callTool(client, 'plain_ask', { tag: 'a', question }))).answer,
        era,
      ).toEqual(own);
    }
  });

  test('older revisions get content in forms that they have, and 2025-03-26 gets batches', async () => {
    const gateway = await startWithProbes(bus, ['modern-stdio']);
    const link = { type: 'resource_link', name: 'note', uri: 'probe://note' };
    const audio = { type: 'audio', mimeType: 'audio/wav', data: 'AA==' };
    const linkAsText = { type: 'text', text: expect.stringContaining('probe://note') };
    const audioAsBlob = {
      type: 'resource',
      resource: { uri: expect.any(String), mimeType: 'audio/wav', blob: 'AA==' },
    };
    const ping = { jsonrpc: '2.0', id: 'p', method: 'ping' };

    for (const [revision, content] of Object.entries({
      '2025-11-25': [link, audio],
      '2025-06-18': [link, audio],
      '2025-03-26': [linkAsText, audio],
      '2024-11-05': [linkAsText, audioAsBlob],
    })) {
      const client = await wireClient(gateway.mcpUrl, 'legacy', { revision });
      const result = await callTool(
        client,
        'modern-stdio_reply',
        replying({ content: [link, audio], structuredContent: [1] }),
      );
      expect(result, revision).toEqual({ content, structuredContent: { result: [1] } });
      const { messages } = await resultOf(client, 'prompts/get', {
        name: 'modern-stdio_greet',
        arguments: { who: 'Ann' },
      });
      expect(messages[1].content, revision).toEqual(content[0]);
      expect((await client.send([ping])).status, revision).toBe(revision === '2025-03-26' ? 200 : 400);
    }

    const client = await wireClient(gateway.mcpUrl, 'legacy', { revision: '2025-03-26' });
    const notice = { jsonrpc: '2.0', method: 'notifications/initialized' };
    const call = JSON.parse(
      client.prepare('tools/call', { name: 'modern-stdio_mirror', arguments: { text: 'hi' } }).body,
    );
    expect((await client.send([call, notice, ping, { id: 3 }])).message).toMatchObject([
      { id: 1, result: { content: [{ text: 'hi' }] } },
      { id: 'p', result: {} },
      { id: 3, error: { code: -32600 } },
    ]);
    expect((await client.send([notice])).status).toBe(202);
  });
});

test.each(['2025-06-18', '2025-03-26', '2024-11-05'])(
  'a server of %s serves clients of both eras',
  async (revision) => {
    const probes = [`legacy-stdio-${revision}`, `legacy-http-${revision}`];
    const gateway = await startWithProbes('embedded', probes);
    for (const { client, probe, label } of await pairsAt(gateway.mcpUrl, probes)) {
      const { text, headers } = received(await client.callRaw(`${probe}_echo`, { a: 1 }));
      expect(JSON.parse(text).params, label).toEqual({ name: 'echo', arguments: { a: 1 } });
      expect(headers?.['mcp-protocol-version'], label).toBe(probe.includes('http') ? revision : undefined);
    }
  },
);

test('a legacy client hears of what a legacy server says outside any call', async () => {
  const gateway = await startWithProbes('embedded', ['legacy-stdio']);
  const { client, heard } = await connectObserved(gateway, { era: 'legacy' });
  const method = 'notifications/elicitation/complete';
  // Its stream for notifications opens in the background.
  const announced = () =>
    callTool(client, 'legacy-stdio_announce', { method, params: { elicitationId: 'a' } });
  await expect.poll(() => announced().then(() => heard(method))).toContainEqual({ elicitationId: 'a' });
});
