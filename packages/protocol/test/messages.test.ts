import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  decodeHeaderValue,
  encodeHeaderValue,
  legacyResult,
  liftParams,
  MODERN,
  modernResult,
  NEWEST_LEGACY,
  paramsText,
  parseMessage,
  requestText,
  resultText,
  toOutcome,
} from '../src/index.ts';
import { damaged, objectText, SEEDED, stringText, succeeds, valueText } from './json-texts.ts';

const idText = fc.oneof(stringText, fc.bigInt().map(String));
const oneLine = (text) => text.replaceAll(/[\r\n]/g, ' ');

const callText = fc
  .tuple(idText, stringText, objectText, valueText)
  .map(([id, name, args, extra]) =>
    requestText(
      id,
      'tools/call',
      `{"extra":${extra},"name":${name},"arguments":${args},"_meta":{"extra":${extra}}}`,
    ),
  );

test('a call that is taken apart and put together again says the same, with its arguments untouched', () => {
  const property = fc.property(callText, (text) => {
    const { id, method, params }: any = parseMessage(text);
    const args = params.text('arguments');
    const rebuilt = requestText(
      id,
      method,
      paramsText({ method, ...liftParams(method, params, params.object('_meta')) }, ''),
    );
    expect(JSON.parse(rebuilt)).toEqual(JSON.parse(text));
    expect(rebuilt).not.toMatch(/[\r\n]/);
    expect([rebuilt.includes(args), oneLine(text).includes(args)]).toEqual([true, true]);
  });
  fc.assert(property, SEEDED);
});

test("a result gains or loses only its era's fields", () => {
  const property = fc.property(objectText, valueText, (structure, extra) => {
    const body = `"structuredContent":${structure},"extra":${extra},"_meta":{"extra":${extra}}`;
    const outcome = toOutcome(parseMessage(resultText('1', `{"resultType":"complete",${body}}`)) as any);
    const expected = JSON.parse(`{${body}}`);
    expect(JSON.parse(modernResult(outcome, ''))).toEqual({ ...expected, resultType: 'complete' });
    const legacy = legacyResult(outcome, 'tools/call', NEWEST_LEGACY);
    expect(JSON.parse(legacy)).toEqual(expected);
    expect(legacy).toContain(oneLine(structure));
  });
  fc.assert(property, SEEDED);
});

test.each([
  ['"ttlMs":500', 500],
  ['"ttlMs":-1,"cacheScope":"public"', 0],
  ['"ttlMs":1e999,"cacheScope":"public"', Number.MAX_SAFE_INTEGER],
  ['"cacheScope":"public"', 0],
])(`cache hints of %s come out whole and valid in ${MODERN}`, (hints, ttlMs) => {
  const outcome = toOutcome(parseMessage(resultText('1', `{${hints}}`)) as any);
  expect(modernResult(outcome, '')).toBe(`{"resultType":"complete","ttlMs":${ttlMs},"cacheScope":"private"}`);
});

test('damaged input never throws, and is a parse error exactly when JSON.parse says so', () => {
  const batchText = fc.array(callText, { minLength: 1, maxLength: 2 }).map((calls) => `[${calls.join(',')}]`);
  const property = fc.property(damaged(fc.oneof(callText, batchText, valueText)), (text) => {
    const parsed: any = parseMessage(text);
    // A repeated key is found before whatever follows it is read.
    fc.pre(!parsed.error?.message.includes('appears twice'));
    expect(parsed.error?.code === -32700).toBe(!succeeds(() => JSON.parse(text)));
  });
  fc.assert(property, { ...SEEDED, numRuns: 3000 });
});

test('any text survives being a header, which is printable ASCII', () => {
  const lookalike = fc.base64String().map((text) => `=?base64?${text}?=`);
  const property = fc.property(fc.oneof(fc.string(), fc.string({ unit: 'binary' }), lookalike), (text) => {
    expect(encodeHeaderValue(text)).toMatch(/^[\t -~]*$/);
    expect(decodeHeaderValue(encodeHeaderValue(text).trim())).toBe(text);
  });
  fc.assert(property, SEEDED);
});
