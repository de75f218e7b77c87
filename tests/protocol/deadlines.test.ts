import { describe, expect, test } from 'vitest';
import { textOf } from '../support/clients.ts';
import { buses } from '../support/gateway.ts';
import { callTool, journalOf, pairsAt, startWithProbes } from './probes.ts';

describe.each(buses)('on %s', (bus) => {
  test('progress keeps a call alive up to the maximum, and silence ends it, naming the source', async () => {
    const probes = ['legacy-stdio', 'modern-http'];
    const gateway = await startWithProbes(bus, probes, {
      entry: { timeouts: { callSeconds: 3, maxCallSeconds: 8 } },
    });
    const pairs = await pairsAt(gateway.mcpUrl, probes);
    await Promise.all(
      pairs.map(async ({ client, probe, era, label }) => {
        const reporting = (steps, everyMs) =>
          client.callRaw(`${probe}_progress`, { steps, everyMs }, { _meta: { progressToken: steps } });
        const [long, endless, silent] = await Promise.all([
          reporting(8, 500),
          reporting(1000, 500),
          client.callRaw(`${probe}_hold`, { tag: era }),
        ]);

        expect(textOf(long.message.result), label).toBe('done');
        expect(endless.message.error.message, label).toMatch(
          new RegExp(`"${probe}".*still working after 8 s`),
        );
        expect(silent.message.error.message, label).toMatch(
          new RegExp(`"${probe}".*no result or progress for 3 s`),
        );
        expect(await journalOf(client, probe), label).toContain(`cancelled ${era}`);
      }),
    );
  });

  // The call's own deadline is five minutes away, so only a prompt failure fits in the test's time.
  test('a reply that breaks off is resumed where the protocol allows, and otherwise fails at once', async () => {
    const probes = ['legacy-http', 'modern-http'];
    const gateway = await startWithProbes(bus, probes);
    for (const { client, probe, label } of await pairsAt(gateway.mcpUrl, probes)) {
      const failure = {
        error: { code: 1002, message: expect.stringMatching(`"${probe}".*ended without a result`) },
      };
      const resumed = { result: { content: [{ text: 'resumed' }] } };
      const breakOff = async (resumable) =>
        (await client.callRaw(`${probe}_break_off`, { resumable })).message;

      expect(await breakOff(false), label).toMatchObject(failure);
      expect(await breakOff(true), label).toMatchObject(probe === 'legacy-http' ? resumed : failure);
      expect(textOf(await callTool(client, `${probe}_mirror`, { text: 'fine' })), label).toBe('fine');
    }
  });
});
