import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from './json-layout.ts';

test('any JSON is laid out as JSON.stringify would', async () => {
  const property = fc.asyncProperty(
    fc.jsonValue({ stringUnit: 'binary', maxDepth: 6 }),
    fc.constantFrom('', '\t', ' \r\n'),
    async (value, gap) => {
      expect(await layOut(` ${JSON.stringify(value, null, gap)}\n`)).toEqual({
        compact: JSON.stringify(value),
        indented: JSON.stringify(value, null, 2),
      });
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test('only string values are edited, and numbers stay as they are written', async () => {
  const { compact } = await layOut(String.raw`{"a":["a\\",{"a":"\u0061\""}],"n":1.0e400}`, 0, (text) =>
    text.toUpperCase(),
  );
  expect(compact).toBe(String.raw`{"a":["A\\",{"a":"A\""}],"n":1.0e400}`);
});

test('deep nesting does not make the text grow with its square', async () => {
  expect((await layOut('['.repeat(5000) + ']'.repeat(5000))).indented.length).toBeLessThan(1_000_000);
});
