import { Bulk, BULK_BYTES, payloadOf } from '@toolbus/contracts';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkJson, JsonObject, prepend } from '../src/index.ts';
import { damaged, membersOf, objectText, objectTextOf, SEEDED, succeeds, valueText } from './json-texts.ts';

const asBytes = (text) => new Bulk([Buffer.from(text)]);

test('as bytes, the scanner accepts exactly what JSON.parse does', () => {
  const property = fc.property(fc.oneof(valueText, damaged(valueText), damaged(objectText)), (text) => {
    expect(succeeds(() => checkJson(asBytes(text)))).toBe(succeeds(() => JSON.parse(text)));
  });
  fc.assert(property, { ...SEEDED, numRuns: 5000 });
});

test('no character is skipped over in a long string, at any alignment', () => {
  for (let code = 0; code < 0x100; code++) {
    for (let offset = 0; offset < 8; offset++) {
      const text = `"${'한x'.repeat(10)}${'x'.repeat(offset)}${String.fromCharCode(code)}${'x'.repeat(9)}"`;
      const expected = succeeds(() => JSON.parse(text));
      expect([succeeds(() => checkJson(text)), succeeds(() => checkJson(asBytes(text)))], text).toEqual([
        expected,
        expected,
      ]);
    }
  }
});

test('editing around a large member leaves its bytes where they are, and gives the same JSON as text does', () => {
  const large = JSON.stringify('한글\n'.repeat(BULK_BYTES / 4));
  const edit = (json) => prepend('"in front":1', JsonObject.parse(json).setValue('added', '값').toPayload());
  const property = fc.property(membersOf(valueText), fc.nat(), (members, place) => {
    const text = objectTextOf(
      members.toSpliced(place % (members.length + 1), 0, ['the large one', large, false, '']),
    );
    const bytes = Buffer.from(text);
    const edited: any = edit(payloadOf(bytes));

    expect(edited.toString()).toBe(Buffer.from(edit(text).toString()).toString());
    expect(edited.length).toBe(Buffer.byteLength(edited.toString()));
    expect(edited.parts.filter((part) => part.buffer === bytes.buffer)).toHaveLength(1);
  });
  fc.assert(property, { ...SEEDED, numRuns: 100 });
});
