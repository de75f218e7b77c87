import { expect, test } from 'vitest';
import { createKeyring } from './keyring.ts';

const sealer = createKeyring('one secret').sealer('sessions');
const sealed = sealer.seal('비밀', 'ana');

test('another replica with the same secret opens what was sealed', () => {
  expect(createKeyring('one secret').sealer('sessions').open(sealed, 'ana')).toBe('비밀');
});

test('it opens for no other secret, purpose or binding', () => {
  expect(createKeyring('another').sealer('sessions').open(sealed, 'ana')).toBeUndefined();
  expect(createKeyring('one secret').sealer('request-state').open(sealed, 'ana')).toBeUndefined();
  expect(sealer.open(sealed, 'ben')).toBeUndefined();
});

test('no change to it goes unnoticed', () => {
  const flipped = Array.from(
    sealed,
    (letter, index) => sealed.slice(0, index) + (letter === 'A' ? 'B' : 'A') + sealed.slice(index + 1),
  );
  for (const altered of [...flipped, `${sealed}=`, `${sealed} `, sealed.slice(0, -1), ''])
    expect(sealer.open(altered, 'ana')).toBeUndefined();
});
