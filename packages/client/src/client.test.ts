import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createToolSearch, fieldsOf, formJson, indentJson, valueJson } from './index.ts';

const field = (schema, root = {}) => fieldsOf({ properties: { x: schema }, ...root })[0];

test('JSON is laid out as JSON.stringify does it, from any layout', () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.constantFrom(0, 1, '\t'), (value, gap) => {
      expect(indentJson(JSON.stringify(value, null, gap))).toBe(JSON.stringify(value, null, 2));
    }),
    { seed: 1 },
  );
  expect(indentJson('[9007199254740993]')).toBe('[\n  9007199254740993\n]');
});

test.each([
  [{ type: 'string' }, '007', '"007"'],
  [{ type: 'integer' }, '9007199254740993', '9007199254740993'],
  [{ type: 'integer' }, ' +07', '7'],
  [{ type: 'number' }, '.5', '0.5'],
  [{ type: 'boolean' }, 'Yes', 'true'],
  [{ type: ['string', 'null'] }, '1', '"1"'],
  [{ anyOf: [{ type: 'integer' }, { type: 'null' }] }, '1', '1'],
  [{ enum: [1, 'two'] }, '1', '1'],
  [{ oneOf: [{ const: 'r', title: 'Red' }, { const: 'g' }] }, 'Red', '"r"'],
  [{ type: 'array', items: { type: 'string' } }, 'a, b\r\n[draft] c\n', '["a, b","[draft] c"]'],
  [{ type: 'array', items: { type: 'number' } }, '[1, 2]', '[1, 2]'],
  [{ $ref: '#/$defs/Code' }, '12', '"12"'],
  [{}, 'hello', '"hello"'],
])('%j reads %j as %s', (schema, typed, json) => {
  expect(valueJson(field(schema, { $defs: { Code: { type: 'string' } } }), typed)).toBe(json);
});

test.each([
  [{ type: 'integer' }, '1.5', 'a whole number'],
  [{ type: 'number' }, '1,5', 'a number'],
  [{ type: 'number' }, '', 'a number'],
  [{ type: 'boolean' }, 'maybe', 'true or false'],
  [{ enum: ['a', 'b'] }, 'c', 'one of "a", "b"'],
  [{ type: 'object' }, '{a: 1}', 'a JSON object'],
  [{ type: 'array', items: { type: 'string' } }, '["a", "b"', 'a JSON array'],
])('%j refuses %j', (schema, typed, rule) => {
  expect(() => valueJson(field(schema), typed)).toThrow(`"x" must be ${rule}`);
});

test('any schema gives fields, and any typed text gives JSON or a message that names its field', () => {
  const schemas = fc.oneof(
    fc.jsonValue(),
    fc.record({
      type: fc.constantFrom('string', 'number', 'integer', 'boolean', 'array', 'object'),
      items: fc.constantFrom({ type: 'integer' }, { $ref: '#/properties/x' }, true),
    }),
  );
  const outcomeOf = (schema, text) => {
    try {
      return typeof JSON.parse(formJson([field(schema)], new Map([['x', text]])));
    } catch (error: any) {
      return error.message;
    }
  };
  fc.assert(
    fc.property(schemas, fc.oneof(fc.string(), fc.json()), (schema, text) => {
      expect(outcomeOf(schema, text)).toMatch(/^object$|^"x" must be/);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('search needs every word, ignores case and accents, and puts names first', () => {
  const search = createToolSearch([
    { name: 'notes_list', description: 'Read the résumé file' },
    { name: 'files_read_file' },
    { name: 'files_write' },
  ]);
  expect(search('READ file').map(({ name }) => name)).toEqual(['files_read_file', 'notes_list']);
  expect(search('resume')).toHaveLength(1);
});
