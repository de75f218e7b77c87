import { expect, test } from 'vitest';
import { manyServers } from '../console/fixtures/many-tools.ts';
import { buses, startGateway } from '../support/gateway.ts';
import { postModern } from '../support/raw-http.ts';
import { TWO_OF_EACH } from './support.ts';

test.each(buses)(
  'a large list that is asked for again is whole, and what the caller may see now, on %s',
  async (bus) => {
    const servers = await manyServers(2, 200);
    const [first, second] = servers.map(({ name }) => name);
    const gateway = await startGateway({ bus, servers, replicas: TWO_OF_EACH });
    await gateway.api('PUT', '/profiles/team', { allow: ['*'] });
    const key = await gateway.createKey('ana', 'team');
    const legacy = await gateway.connect({ key, era: 'legacy' });

    async function expectListed(...sources) {
      const expected = sources.flatMap((source) =>
        Array.from({ length: 200 }, (_, n) => `${source}_lookup_${n}`),
      );
      for (let repeats = 0; repeats < 3; repeats++) {
        const { result } = (await postModern(gateway.mcpUrl, 'tools/list', {}, { key })).message;
        expect(JSON.stringify(result).length).toBeGreaterThan(32 * 1024);
        for (const { tools } of [result, await legacy.listTools()])
          expect(tools.map(({ name }) => name)).toEqual(expected);
      }
    }

    await expectListed(first, second);
    for (const source of [first, second]) {
      await gateway.api('PUT', '/profiles/team', { allow: [`source:${source}`] });
      await expectListed(source);
    }
  },
);
