import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { compilePatterns } from './patterns.ts';

const madeOf = (...letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 8 });

test('a pattern matches what the same regular expression does', () => {
  const property = fc.property(madeOf('a', 'b', '.', '*'), madeOf('a', 'b', '.'), (pattern, text) => {
    const expression = new RegExp(`^${pattern.replaceAll('.', '\\.').replaceAll('*', '.*')}$`);
    expect(compilePatterns([pattern])(text)).toBe(expression.test(text));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
