import { describe, expect, test } from 'vitest';
import { eras, textOf, toolNames } from '../support/clients.ts';
import { buses } from '../support/gateway.ts';
import {
  accept,
  callTool,
  form,
  journalOf,
  PROBES,
  replying,
  startWithProbes,
  takingTurns,
  wireClient,
} from './probes.ts';
import { connectObserved } from './observed-client.ts';

const answerTo = async (client, probe, tag, question) =>
  JSON.parse(textOf(await callTool(client, `${probe}_ask`, { tag, question })));

/** Each is run for every pair of client and server. */
const features = {
  async elicitation({ client }, probe, tag) {
    expect(await answerTo(client, probe, tag, form(tag))).toEqual({ tag, answer: accept(tag) });
    expect((await journalOf(client, probe)).filter((line) => line.endsWith(tag))).toEqual([
      `began ${tag}`,
      `finished ${tag}`,
    ]);
  },

  async 'URL elicitation'({ client, era, questions }, probe, tag) {
    const page = { mode: 'url', url: 'https://example.com/in', message: tag };
    const params = probe.startsWith('legacy') ? { ...page, elicitationId: tag } : page;
    const { answer } = await answerTo(client, probe, tag, { method: 'elicitation/create', params });
    expect(answer).toEqual({ action: 'accept' });
    expect(questions.at(-1)).toEqual(
      era === 'modern' ? page : { elicitationId: expect.any(String), ...params },
    );
  },

  async sampling({ client }, probe, tag) {
    const params = { messages: [{ role: 'user', content: { type: 'text', text: tag } }], maxTokens: 5 };
    const { answer } = await answerTo(client, probe, tag, { method: 'sampling/createMessage', params });
    expect(answer).toEqual({ role: 'assistant', model: 'parrot', content: { type: 'text', text: tag } });
  },

  async progress({ client, heard }, probe, tag) {
    await client.callTool({
      name: `${probe}_progress`,
      arguments: { steps: 3, message: tag },
      _meta: { progressToken: tag },
    });
    await expect
      .poll(() => heard('notifications/progress'))
      .toEqual([1, 2, 3].map((progress) => ({ progressToken: tag, progress, message: tag })));
  },

  async cancellation({ client, callWith }, probe, tag) {
    const controller = new AbortController();
    const call = callWith({ name: `${probe}_hold`, arguments: { tag } }, { signal: controller.signal }).catch(
      () => 'ended',
    );
    await expect.poll(() => journalOf(client, probe)).toContain(`began ${tag}`);
    controller.abort();
    expect(await call).toBe('ended');
    await expect.poll(() => journalOf(client, probe)).toContain(`cancelled ${tag}`);
  },

  async logging({ client, era, heard }, probe) {
    if (era === 'legacy') await client.setLoggingLevel('warning');
    const _meta = era === 'modern' ? { 'io.modelcontextprotocol/logLevel': 'warning' } : {};
    await client.callTool({
      name: `${probe}_log`,
      arguments: { levels: ['debug', 'warning', 'info', 'alert'] },
      _meta,
    });
    await expect
      .poll(() => heard('notifications/message'))
      .toEqual(['warning', 'alert'].map((level) => ({ level, logger: 'probe', data: { level } })));
  },

  async subscriptions({ client, subscribe, heard }, probe, tag) {
    const own = `probe://items/${tag}`;
    const link = { type: 'resource_link', name: 'item', uri: own };
    const result = { content: [link], structuredContent: { count: 1 } };
    const { uri } = (await callTool(client, `${probe}_reply`, replying(result))).content[0];
    const unsubscribe = await subscribe(uri);
    await callTool(client, `${probe}_touch`, { uri: 'probe://items/another' });
    await callTool(client, `${probe}_touch`, { uri: own });
    await expect
      .poll(() => heard('notifications/resources/updated').map((params) => params.uri))
      .toEqual([uri]);
    await unsubscribe();
    await expect.poll(() => journalOf(client, probe)).toContain(`unsubscribed ${own}`);
  },

  async 'list changes'({ client, subscribe, heard }, probe, tag) {
    const stop = await subscribe();
    const tool = tag.split('-')[0];
    await callTool(client, `${probe}_grow`, { tool });
    await expect.poll(() => heard('notifications/tools/list_changed')).not.toEqual([]);
    await expect.poll(() => toolNames(client)).toContain(`${probe}_${tool}`);
    await stop();
  },
};

const ways = [
  ...eras.flatMap((era) => ['http', 'shim'].map((via) => ({ era, via }))),
  { era: 'legacy', path: '/sse' },
];

describe.each(buses)('on %s', (bus) => {
  async function start() {
    const gateway = await startWithProbes(bus, PROBES, { replicas: { transport: 2 } });
    return { gateway, url: await takingTurns(gateway.urls) };
  }

  test(
    'every feature works between every kind of client and every kind of server',
    { timeout: 240_000 },
    async () => {
      const { gateway, url } = await start();
      let count = 0;
      for (const way of ways) {
        const observed = await connectObserved(gateway, { url, ...way });
        for (const probe of PROBES) {
          for (const [feature, check] of Object.entries(features)) {
            observed.forget();
            const failure = await check(observed, probe, `t${count++}-tag`).catch((error) => error);
            expect(failure, `${feature}, from ${JSON.stringify(way)} to ${probe}`).toBeUndefined();
          }
        }
        await observed.client.close();
      }
    },
  );

  test('two users who answer at the same moment each reach their own call, which runs once', async () => {
    const { gateway, url } = await start();
    for (const era of eras) {
      let waiting: (() => void)[] = [];
      const together = () =>
        new Promise<void>((resolve) => {
          if (waiting.push(resolve) < 2) return;
          for (const release of waiting) release();
          waiting = [];
        });
      const users = await Promise.all(
        ['ann', 'bob'].map(async (name) => {
          const key = await gateway.createKey(name);
          const onForm = ({ message }) => together().then(() => accept(`${name} on ${message}`));
          return { name, ...(await connectObserved(gateway, { url, era, key, onForm })) };
        }),
      );
      for (const probe of PROBES) {
        await Promise.all(
          users.map(async ({ name, client }) => {
            const tag = `${era}-${name}`;
            expect(await answerTo(client, probe, tag, form(tag)), probe).toEqual({
              tag,
              answer: accept(`${name} on ${tag}`),
            });
            const lines = (await journalOf(client, probe)).filter((line) => line.endsWith(tag));
            expect(lines, probe).toEqual([`began ${tag}`, `finished ${tag}`]);
          }),
        );
      }
    }
  });

  test('100 calls with one id and one progress token never cross, and a cancellation stops only its own', async () => {
    const { url } = await start();
    for (const probe of ['legacy-stdio', 'modern-http']) {
      const observer = await wireClient(`${url}/mcp`, 'modern');
      const calls = await Promise.all(
        Array.from({ length: 100 }, async (_, index) => {
          const client = await wireClient(`${url}/mcp`, eras[index % 2]);
          const [tag, hangUp] = [`call-${index}`, new AbortController()];
          const reply = client.callRaw(
            `${probe}_hold`,
            { tag },
            { _meta: { progressToken: 1 } },
            { signal: hangUp.signal },
          );
          return { client, tag, hangUp, reply: reply.catch(() => undefined) };
        }),
      );
      const lines = async (verb) =>
        (await journalOf(observer, probe)).filter((line) => line.startsWith(verb));
      await expect.poll(() => lines('began')).toHaveLength(100);

      const [legacy, modern] = calls.splice(40, 2);
      await legacy.client.send({
        jsonrpc: '2.0',
        method: 'notifications/cancelled',
        params: { requestId: 1 },
      });
      modern.hangUp.abort();
      await expect.poll(() => lines('cancelled')).toHaveLength(2);
      await callTool(observer, `${probe}_release`);

      for (const { tag, reply } of calls) {
        expect((await reply)?.messages).toMatchObject([
          { params: { progressToken: 1, message: tag } },
          { id: 1, result: { content: [{ text: tag }] } },
        ]);
      }
      expect((await lines('cancelled')).toSorted()).toEqual(['cancelled call-40', 'cancelled call-41']);
      expect((await legacy.reply)?.message).not.toHaveProperty('result');
    }
  });
});
