import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { paginate, replyBytes } from './text.ts';

test('pages fit their size, hold whole characters and lose nothing', () => {
  const property = fc.property(
    fc.string({ unit: 'binary', maxLength: 300, size: 'max' }),
    fc.integer({ min: 20, max: 200 }),
    (text, bytes) => {
      const pages = paginate(text, bytes);
      expect(pages.map((page) => Buffer.from(page).toString()).join('')).toBe(text);
      expect(pages.filter((page) => replyBytes(page) > bytes)).toEqual([]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});
