import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { selectPath } from './json-path.ts';
import { outlineOf } from './outline.ts';
import { findText, readRange } from './reading.ts';

const inner = '\n{ "rows": [{"id": 12345678901234567891}, {"id": 2}, {}, {"id": 4}], "a.b": true }';
const json = JSON.stringify({ text: inner, plain: 'x'.repeat(50) });

test.each([
  ['$', json],
  ['text.rows[0].id', '12345678901234567891'],
  ['$.text.rows[-1]', '{"id": 4}'],
  ['$.text.rows[1:].id', '[2,4]'],
  ['$.text.rows[9:]', '[]'],
  ['$.text.rows[*].*', '[12345678901234567891,2,4]'],
  [`$["text"]['a.b']`, 'true'],
])('%s selects %s', (path, expected) => {
  expect(selectPath(json, path)).toBe(expected);
});

test.each([
  ['text.row', /^\$\.text has no \.row\. It is .*rows/],
  ['plain[*]', /has no \[\*\]/],
  ['$..id', /cannot be read from "\.\.id"/],
  ['text[?(@.id)]', /cannot be read/],
  ['.a'.repeat(33), /32 steps/],
])('%s is refused with its cause', (path, cause) => {
  expect(() => selectPath(json, path)).toThrow(cause);
});

test('any key leads to its value, in JSON and in a string that holds it', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.jsonValue(), (key, value) => {
      const object = { [key]: [value] };
      for (const outer of [[object], [JSON.stringify(object, null, 1)]]) {
        const selected = selectPath(JSON.stringify(outer), `[0][${JSON.stringify(key)}][0]`);
        expect(JSON.stringify(JSON.parse(selected))).toBe(JSON.stringify(value));
        expect(outlineOf(JSON.stringify(outer))).toMatch(/^\[.+\]$/s);
      }
    }),
    { seed: 1 },
  );
});

test('an outline enters the JSON in a string', () => {
  expect(outlineOf(json)).toBe(
    `{text: <${inner.length} bytes of JSON: {rows: [{id: 12345678901234567891}, … 4 items], "a.b": true}>, plain: <50 bytes of text>}`,
  );
});

test('ranges of any length add up to the whole', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.integer({ min: 4, max: 9 }), (text, length) => {
      const bytes = Buffer.from(text);
      let read = '';
      while (read.length < text.length)
        read += readRange(bytes, { offset: Buffer.byteLength(read), length }).text;
      expect(read).toBe(text);
    }),
    { seed: 1 },
  );
});

test('a search is literal, ignores case, and goes on from the offset that it gives', () => {
  const bytes = Buffer.from('한 É.* é.* éxx');
  expect(findText(bytes, 'é.*', { offset: 0, length: 4 })).toEqual({
    text: expect.stringMatching(/^At 4: /),
    note: 'For more matches, pass offset: 9.',
    nextOffset: 9,
  });
  expect(findText(bytes, 'é.*', { offset: 9, length: 4 }).note).toBe('There are no more matches.');
});

test('a search finds text as it reads inside a JSON string', () => {
  const bytes = Buffer.from(JSON.stringify({ text: '{"id":77,\n"path":"a\\b"}' }));
  for (const wanted of ['"id":77,', '77,\n"path', 'a\\b'])
    expect(findText(bytes, wanted, { offset: 0, length: 1000 }).text).toMatch(/^At \d+/);
});
