import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { claimName } from './published-names.ts';

const alone = (source, key, prefix = source) => claimName(new Map(), source, prefix, key);

test('a legal name is published as it is', () => {
  expect(alone('files', 'read-file')).toBe('files_read-file');
  expect(alone('files', 'read', 'fs')).toBe('fs_read');
  expect(alone('files', 'read', '')).toBe('read');
  expect(alone('a', 'x'.repeat(46))).toHaveLength(48);
});

test('any other keeps what it can, and gets a hash', () => {
  expect(alone('café', 'menu.today')).toMatch(/^cafe_menu_today_[\da-f]{6}$/);
  expect(alone('내 서버', 'search')).toMatch(/^search_[\da-f]{6}$/);
  expect(alone('내 서버', '검색')).toMatch(/^tool_[\da-f]{6}$/);
  expect(alone('s'.repeat(50), 'create_pull_request')).toMatch(/^s{21}_create_pull_request_[\da-f]{6}$/);
});

test('a taken name stays with its first owner', () => {
  const claims = new Map();
  expect(claimName(claims, 'a_b', 'a_b', 'c')).toBe('a_b_c');
  expect(claimName(claims, 'a', 'a', 'b_c')).toMatch(/^a_b_c_[\da-f]{6}$/);
});

test('names are legal, distinct, and the same whenever they are asked for again', () => {
  const text = fc.oneof(
    fc.string({ unit: fc.constantFrom('a', 'b', '_'), minLength: 1, maxLength: 3 }),
    fc.string({ unit: 'binary', minLength: 1, maxLength: 80, size: 'max' }),
  );
  const tool = fc.record({
    source: text.filter((name) => !name.includes('/')),
    key: text,
    isBare: fc.boolean(),
  });
  const tools = fc.uniqueArray(tool, {
    selector: ({ source, key }) => `${source}/${key}`,
    maxLength: 40,
    size: 'max',
  });
  fc.assert(
    fc.property(tools, (all) => {
      const claims = new Map();
      const claim = ({ source, key, isBare }) => claimName(claims, source, isBare ? '' : source, key);
      const names = all.map(claim);
      expect(names.filter((name) => !/^[A-Za-z0-9_-]{1,48}$/.test(name))).toEqual([]);
      expect(new Set(names).size).toBe(all.length);
      expect(all.toReversed().map(claim).toReversed()).toEqual(names);
    }),
    { seed: 1 },
  );
});
