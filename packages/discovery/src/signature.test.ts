import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { signatureOf } from './signature.ts';

test('a signature has the types, rules and references of both schemas', () => {
  const inputSchema = {
    properties: {
      'max-rows': { type: 'integer', description: 'Of */ all.', default: 5 },
      order: { type: 'array', items: { enum: ['up', 'down'] } },
      point: { type: 'array', prefixItems: [{ type: 'number' }, { type: ['string', 'null'] }] },
      filter: { anyOf: [{ $ref: '#/$defs/filter' }, { const: false }] },
    },
    required: ['order'],
    $defs: { filter: { properties: { not: { $ref: '#/$defs/filter' } } } },
  };
  const outputSchema = { type: 'object', additionalProperties: { type: 'number' } };
  expect(signatureOf('my-db_query', { description: 'Asks.', inputSchema, outputSchema })).toBe(
    String.raw`/** Asks. */
tools["my-db_query"](args: {
  /** Of *\/ all. @default 5 */
  "max-rows"?: number;
  order: ("up" | "down")[];
  point?: [number, string | null];
  filter?: Filter | false;
}): Promise<{
  [key: string]: number;
}>;
type Filter = {
  not?: Filter;
};`,
  );
});

test('whatever a server gives as a schema has a signature', () => {
  const keyword = fc.constantFrom(
    ...'type properties required items prefixItems anyOf allOf enum const $ref additionalProperties'.split(
      ' ',
    ),
  );
  const leaf = fc.oneof(
    fc.constantFrom('object', 'array', '#', '#/items', '#/%', '#/__proto__'),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const { schema } = fc.letrec((tie) => ({
    schema: fc.dictionary(
      keyword,
      fc.oneof({ maxDepth: 4 }, leaf, tie('schema'), fc.array(tie('schema'), { maxLength: 2 })),
      { maxKeys: 3 },
    ),
  }));
  fc.assert(
    fc.property(schema, (inputSchema) => {
      expect(signatureOf('t', { inputSchema })).toMatch(/^tools\.t\(args: .+\): Promise<unknown>;/s);
    }),
    { seed: 1 },
  );
});
