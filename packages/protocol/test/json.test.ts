import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { asString, checkJson, elementsOf, JsonObject, prepend, withMember } from '../src/index.ts';
import {
  arrayText,
  damaged,
  membersOf,
  objectText,
  objectTextOf,
  SEEDED,
  stringText,
  succeeds,
  valueText,
} from './json-texts.ts';

test('the scanner accepts exactly what JSON.parse does', () => {
  const verdicts = new Set();
  const property = fc.property(fc.oneof(valueText, damaged(valueText), damaged(objectText)), (text) => {
    const isJson = succeeds(() => JSON.parse(text));
    verdicts.add(isJson);
    expect(succeeds(() => checkJson(text))).toBe(isJson);
  });
  fc.assert(property, { ...SEEDED, numRuns: 10_000 });
  expect(verdicts.size).toBe(2);
});

test('a string with millions of escapes is scanned', () => {
  const text = JSON.stringify({ text: '\n"'.repeat(4_000_000) });
  expect(JsonObject.parse(text).toString() === text).toBe(true);
});

test('strings and arrays are read as JSON.parse reads them', () => {
  const property = fc.property(stringText, arrayText, (string, array) => {
    expect(asString(string)).toBe(JSON.parse(string));
    expect(elementsOf(array).map((element) => JSON.parse(element))).toEqual(JSON.parse(array));
  });
  fc.assert(property, SEEDED);
});

test("an object keeps each member's text, in order", () => {
  const property = fc.property(membersOf(valueText), (members) => {
    const text = objectTextOf(members);
    const object = JsonObject.parse(text);
    expect(object.keys().map((key) => [key, object.text(key)])).toEqual(
      members.map(([key, value]) => [key, value]),
    );
    expect(JSON.parse(object.toString())).toEqual(JSON.parse(text));
  });
  fc.assert(property, SEEDED);
});

test('a repeated key is refused, however it is spelled', () => {
  const property = fc.property(membersOf(valueText), fc.boolean(), (members, isEscaped) => {
    fc.pre(members.length > 0);
    expect(() => JsonObject.parse(objectTextOf([...members, [members[0][0], '1', isEscaped, '']]))).toThrow(
      'appears twice',
    );
  });
  fc.assert(property, SEEDED);
});

test('setting, taking and prepending change one member and no other', () => {
  const property = fc.property(objectText, stringText, valueText, fc.nat(), (text, newKey, value, pick) => {
    const object = JsonObject.parse(text);
    const model = new Map(Object.entries(JSON.parse(text)));
    const taken = [...model.keys()][pick % model.size] ?? 'absent';
    object.take(taken);
    model.delete(taken);
    object.set(JSON.parse(newKey), value);
    model.set(JSON.parse(newKey), JSON.parse(value)).set('in front', JSON.parse(value));

    const edited = prepend(withMember('', 'in front', value), object.toString());
    expect(new Map(Object.entries(JSON.parse(edited)))).toEqual(model);
  });
  fc.assert(property, SEEDED);
});

test.each([3, 9, 200_000])('an object of %i members finds each, and refuses a repeat of any', (count) => {
  const members = Array.from({ length: count }, (_, index) => `"k${index}":${index}`).join(',');
  const object = JsonObject.parse(`{${members}}`);
  expect(object.keys().every((key, index) => object.text(key) === String(index))).toBe(true);
  expect([object.take('k1'), object.has('k1'), object.size]).toEqual(['1', false, count - 1]);
  expect([object.set('k1', '7').set('new', '8').text('k1'), object.text('new')]).toEqual(['7', '8']);
  for (const repeated of [0, count - 1])
    expect(() => JsonObject.parse(`{${members},"k${repeated}":0}`)).toThrow('appears twice');
});
