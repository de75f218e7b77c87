import type { JsonText } from '@toolbus/contracts';
import { asString, JsonScanner } from '@toolbus/protocol';
import { keyText, shortened } from '../text.ts';
import { holdsJson, nextCharacter } from './json-text.ts';

const DEPTH = 7;
const KEYS = 16;
const SHORT_VALUE = 40;
/** An array this short may be a few different things, as the blocks of a result are. */
const FEW = 3;

function outlineNext(scanner: JsonScanner, depth: number): string {
  const first = nextCharacter(scanner);
  if (depth < DEPTH && (first === '{' || first === '[')) {
    const shown: string[] = [];
    let count = 0;
    const read = (most: number, label = ''): void => {
      if (count++ < most) shown.push(label + outlineNext(scanner, depth + 1));
      else scanner.readValue();
    };
    if (first === '[') {
      scanner.readArray(() => read(FEW));
      return count > FEW ? `[${shown[0]}, … ${count} items]` : `[${shown.join(', ')}]`;
    }
    scanner.readObject((key) => read(KEYS, count < KEYS ? `${keyText(shortened(key, SHORT_VALUE))}: ` : ''));
    return `{${shown.join(', ')}${count > KEYS ? `, … ${count} keys` : ''}}`;
  }
  const value = scanner.readValue().toString();
  if (value.length <= SHORT_VALUE) return value;
  const text = asString(value);
  if (text === undefined)
    return first === '{' ? '{…}' : first === '[' ? '[…]' : shortened(value, SHORT_VALUE);
  const size = `${Buffer.byteLength(text)} bytes`;
  return depth < DEPTH && holdsJson(text)
    ? `<${size} of JSON: ${outlineNext(new JsonScanner(text), depth + 1)}>`
    : `<${size} of text>`;
}

/** The shape of a JSON value on one line: its keys, its short values, and the sizes of the rest. */
export const outlineOf = (json: JsonText): string => outlineNext(new JsonScanner(json), 0);
