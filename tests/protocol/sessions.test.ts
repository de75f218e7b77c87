import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { finished } from 'node:stream/promises';
import { describe, expect, test } from 'vitest';
import { eras, textOf } from '../support/clients.ts';
import { buses } from '../support/gateway.ts';
import { post } from '../support/raw-http.ts';
import { connectObserved } from './observed-client.ts';
import { accept, form, journalOf, setClockAhead, startWithProbes, wireClient } from './probes.ts';

const capabilities = { elicitation: {} };

function tampered(token) {
  const middle = token.length >> 1;
  return token.slice(0, middle) + (token[middle] === 'A' ? 'B' : 'A') + token.slice(middle + 1);
}

/** Makes a call up to its question, and returns the way to repeat it with the answer. */
async function untilAsked(client, probe, tag) {
  const params = { name: `${probe}_ask`, arguments: { tag, question: form(tag) } };
  const { inputRequests, requestState } = await client.callTool(params);
  const inputResponses = { [Object.keys(inputRequests)[0]]: accept('yes') };
  const repeat = async (changes = {}, by = client) =>
    (await by.request('tools/call', { ...params, requestState, inputResponses, ...changes })).message;
  return { requestState, repeat };
}

describe.each(buses)('on %s', (bus) => {
  test("a session works on any transport and after a restart; a deleted, forged or other user's one does not", async () => {
    const gateway = await startWithProbes(bus, ['legacy-stdio'], { replicas: { transport: 2 } });
    const [kept, deleted] = [
      await wireClient(gateway.mcpUrl, 'legacy'),
      await wireClient(gateway.mcpUrl, 'legacy'),
    ];
    await kept.request('logging/setLevel', { level: 'alert' });
    const { headers } = deleted.prepare('ping');
    expect((await fetch(gateway.mcpUrl, { method: 'DELETE', headers })).status).toBe(200);
    const otherKey = await gateway.createKey('bob');

    async function checkEveryTransport() {
      for (const url of gateway.urls) {
        const { body } = kept.prepare('tools/call', {
          name: 'legacy-stdio_log',
          arguments: { levels: ['error', 'alert'] },
        });
        const send = (session, key = gateway.key, path = '/mcp') =>
          post(url + path, body, { key, headers: session });
        expect((await send(kept.session)).messages).toMatchObject([
          { params: { level: 'alert' } },
          { result: { content: [{ text: 'done' }] } },
        ]);
        const refused = await Promise.all([
          send(deleted.session),
          send({ 'mcp-session-id': tampered(kept.session?.['mcp-session-id']) }),
          send({ 'mcp-session-id': 'made-up' }),
          send(kept.session, otherKey),
          send(kept.session, gateway.key, '/servers/legacy-stdio/mcp'),
        ]);
        expect(refused.map(({ status }) => status)).toEqual([404, 404, 404, 404, 404]);
      }
    }
    await checkEveryTransport();
    await gateway.stop();
    await gateway.start();
    await gateway.connected('legacy-stdio');
    await checkEveryTransport();
  });

  test("a requestState that is tampered with, or another user's or request's, is refused, and a parked call resumes once", async () => {
    const gateway = await startWithProbes(bus, ['legacy-http', 'modern-http'], {
      replicas: { 'tool-host': 2 },
      entry: { instances: 'pool' },
    });
    const client = await wireClient(gateway.mcpUrl, 'modern', { capabilities });
    const other = await wireClient(gateway.mcpUrl, 'modern', {
      capabilities,
      key: await gateway.createKey('bob'),
    });

    for (const probe of ['legacy-http', 'modern-http']) {
      const { requestState, repeat } = await untilAsked(client, probe, 'mine');
      for (const refusal of [
        await repeat({ requestState: tampered(requestState) }),
        await repeat({}, other),
        await repeat({ arguments: { tag: 'else', question: form('mine') } }),
        await repeat({ name: `${probe}_mirror` }),
      ])
        expect(refusal.error, probe).toMatchObject({
          code: -32602,
          message: expect.stringContaining('not issued for this user and request'),
        });
      expect(JSON.parse(textOf((await repeat()).result)).answer).toEqual(accept('yes'));
    }

    const { repeat } = await untilAsked(client, 'legacy-http', 'raced');
    const replies = await Promise.all([repeat(), repeat(), repeat(), repeat()]);
    expect(replies.filter(({ result }) => result)).toHaveLength(1);
    expect(replies.filter(({ error }) => error?.message.includes('already continued'))).toHaveLength(3);
    expect((await journalOf(client, 'legacy-http')).filter((line) => line.endsWith('raced'))).toEqual([
      'began raced',
      'finished raced',
    ]);
  });

  test('a legacy client that cancels while it is being asked stops the call at the server', async () => {
    const gateway = await startWithProbes(bus, ['legacy-stdio']);
    const controller = new AbortController();
    const onForm = () => new Promise(() => controller.abort());
    const { client, callWith } = await connectObserved(gateway, { era: 'legacy', onForm });
    const call = callWith(
      { name: 'legacy-stdio_ask', arguments: { tag: 'a', question: form('a') } },
      { signal: controller.signal },
    );
    await expect(call).rejects.toThrow(/abort/i);
    await expect.poll(() => journalOf(client, 'legacy-stdio')).toEqual(['began a', 'cancelled a']);
  });
});

// Embedded, since on NATS the bus may thin a flood out before the transport sees it.
test.each(eras)('a %s client that never reads is cut off, and others are served meanwhile', async (era) => {
  const gateway = await startWithProbes('embedded', ['legacy-stdio']);
  const [stalled, other] = [await wireClient(gateway.mcpUrl, era), await wireClient(gateway.mcpUrl, era)];
  async function flood(client) {
    const params = {
      name: 'legacy-stdio_flood',
      arguments: { mebibytes: 80 },
      _meta: { progressToken: 1 },
    };
    const { body, headers } = client.prepare('tools/call', params);
    const [response] = await once(
      httpRequest(gateway.mcpUrl, { method: 'POST', headers }).end(body),
      'response',
    );
    return response;
  }
  const response = await flood(stalled);
  await expect.poll(() => journalOf(other, 'legacy-stdio')).toContain('flood over');
  // As much again comes through whole, by when the first has long reached the transport.
  await finished((await flood(other)).resume());

  // Had the gateway kept it all, the whole reply would come now.
  await expect(finished(response.resume())).rejects.toThrow('aborted');
});

test('a requestState outlives a restart, until it expires', async () => {
  const gateway = await startWithProbes('embedded', ['modern-stdio']);
  const { repeat } = await untilAsked(
    await wireClient(gateway.mcpUrl, 'modern', { capabilities }),
    'modern-stdio',
    'a',
  );
  async function repeatAfter(minutes) {
    await gateway.stop();
    setClockAhead(gateway, minutes * 60_000);
    await gateway.start();
    return repeat();
  }
  expect(textOf((await repeatAfter(5)).result)).toContain('yes');
  expect((await repeatAfter(11)).error).toMatchObject({
    code: -32602,
    message: expect.stringContaining('expired'),
  });
});
