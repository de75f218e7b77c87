// JSON.parse would round an id above 2^53, so such a number crosses into a script, and back, as a marked string.
import { randomUUID } from 'node:crypto';
import type { JsonText } from '@toolbus/contracts';

export const BIG_MARK = randomUUID();

const MARKED = new RegExp(`"${BIG_MARK}(-?\\d+)"`, 'g');

export function markBigIntegers(json: JsonText): JsonText {
  if (!/\d{16}/.test(json)) return json;
  let isInString = false;
  return json.replaceAll(/\\.|"|-?\d[\d.eE+-]*/g, (token) => {
    if (token === '"') isInString = !isInString;
    const isBig = !isInString && /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token));
    return isBig ? `"${BIG_MARK}${token}"` : token;
  });
}

export const unmarkBigIntegers = (json: JsonText): JsonText => json.replaceAll(MARKED, '$1');
