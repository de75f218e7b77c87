import { expect, test } from 'vitest';
import { MASK, Secrets } from './secrets.ts';

test('a short password is hidden where it stands alone, and a long one anywhere', () => {
  const secrets = new Secrets();
  for (const value of ['', 'c', 'ca', 'cat', 'l0ng (secret)*']) secrets.add(value);
  expect(secrets.mask('c category ?p=cat xl0ng (secret)*x l0ng+%28secret%29*')).toBe(
    `c category ?p=${MASK} x${MASK}x ${MASK}`,
  );
});
