import * as fc from 'fast-check';

export const SEEDED = { seed: 20_260_728, numRuns: 500 };

const space = fc.constantFrom('', '', '', ' ', '\t', '\r\n ');

const escaped = (text) =>
  text.replaceAll(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

const anyText = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 40, size: 'max' }),
  fc.string({
    unit: fc.constantFrom('"', '\\', '/', '\n', '{', '}', ',', ':', 'a', '\ud800'),
    maxLength: 40,
    size: 'max',
  }),
  fc.constantFrom('__proto__', 'constructor', '', '1'),
);

const spelled = (text, isEscaped) => (isEscaped ? `"${escaped(text)}"` : JSON.stringify(text));

export const stringText = fc
  .tuple(anyText, fc.boolean())
  .map(([text, isEscaped]) => spelled(text, isEscaped));

const scalarText = fc.oneof(
  stringText,
  fc.bigInt().map(String),
  fc.double({ noNaN: true, noDefaultInfinity: true }).map(String),
  fc.constantFrom('true', 'false', 'null', '-0', '1.10', '1E+999', '9007199254740993'),
);

/** Members as key and value text, with no key twice. */
export const membersOf = (value) =>
  fc.uniqueArray(fc.tuple(anyText, value, fc.boolean(), space), { selector: ([key]) => key, maxLength: 5 });

export const objectTextOf = (members) =>
  `{${members.map(([key, value, isEscaped, gap]) => `${gap}${spelled(key, isEscaped)}${gap}:${gap}${value}${gap}`).join(',')}}`;

/** Valid JSON in spellings that JSON.stringify never writes. */
export const { valueText, objectText, arrayText } = fc.letrec<Record<string, string>>((tie) => ({
  valueText: fc.oneof({ maxDepth: 3 }, scalarText, tie('objectText'), tie('arrayText')),
  objectText: membersOf(tie('valueText')).map(objectTextOf),
  arrayText: fc
    .tuple(fc.array(tie('valueText'), { maxLength: 4 }), space)
    .map(([values, gap]) => `[${gap}${values.join(`${gap},${gap}`)}]`),
}));

/** A character or two away from what `text` makes, and so often just short of valid. */
export const damaged = (text: fc.Arbitrary<string>) =>
  fc
    .tuple(text, fc.nat(), fc.nat(2), fc.constantFrom('', ...'"\\{}[],:0-+.eu \n\0\u00a0'.split('')))
    .map(([whole, place, removed, added]) => {
      const at = place % whole.length;
      return whole.slice(0, at) + added + whole.slice(at + removed);
    });

export function succeeds(attempt) {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}
