import { Script } from 'node:vm';
import { MiB } from '@toolbus/contracts';
import type { Frame } from 'playwright-core';
import { encodeResult } from '../in-page/values.ts';
import { isJson } from '../json-layout.ts';

export const MAX_RESULT_LENGTH = 64 * MiB;

/** Only parses it. */
function isValid(source: string): boolean {
  try {
    return Boolean(new Script(source));
  } catch {
    return false;
  }
}

/** An expression for the value of a script, whichever way it is written. */
function asExpression(script: string): string {
  const expression = `(async () => (\n${script.trimEnd().replace(/;$/, '')}\n))()`;
  if (isValid(expression)) return expression;
  // Statements give the value of their last, as in a console.
  if (isValid(script)) return `(0, eval)(${JSON.stringify(script)})`;
  return `(async () => {\n${script}\n})()`;
}

/** Returns the result as JSON, or undefined if there was none. A string that holds JSON stands for that. */
export async function runScript(frame: Frame, script: string): Promise<string | undefined> {
  const encoded: unknown = await frame.evaluate(
    `Promise.resolve(${asExpression(script)})
      .then((value) => (typeof value === 'function' ? value() : value))
      .then((value) => (${encodeResult.toString()})(value, ${MAX_RESULT_LENGTH}))`,
  );
  if (encoded === 'u' || typeof encoded !== 'string') return undefined;
  const text = encoded.slice(1);
  // Checked even when it should be JSON, since a page can replace JSON.stringify.
  return isJson(text) ? text : JSON.stringify(text);
}
