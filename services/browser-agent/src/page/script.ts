import { Script } from 'node:vm';
import { MiB } from '@toolbus/contracts';
import type { ModuleDeclaration, Statement } from 'acorn';
import type { Frame } from 'playwright-core';
import { encodeResult, rethrowReadably } from '../in-page/values.ts';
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

/** The expressions with which a statement can end. */
function endingsOf(statement: Statement | ModuleDeclaration | null | undefined): Statement[] {
  if (statement?.type === 'ExpressionStatement') return [statement];
  if (statement?.type === 'BlockStatement')
    return endingsOf(statement.body.findLast(({ type }) => type !== 'EmptyStatement'));
  if (statement?.type === 'IfStatement')
    return [statement.consequent, statement.alternate].flatMap(endingsOf);
  return statement?.type === 'TryStatement'
    ? [statement.block, statement.handler?.body].flatMap(endingsOf)
    : [];
}

/** Makes a function's body return the value of its last statement. */
async function returningLast(body: string): Promise<string> {
  const { parse } = await import('acorn');
  const block = `{${body}\n}`;
  try {
    const options = {
      ecmaVersion: 'latest',
      allowAwaitOutsideFunction: true,
      allowReturnOutsideFunction: true,
    } as const;
    return endingsOf(parse(block, options).body[0]).reduceRight(
      (text, { start }) => `${text.slice(0, start)}\nreturn ${text.slice(start)}`,
      block,
    );
  } catch {
    // The page says what is wrong with it.
    return block;
  }
}

/** An expression for the value of a script, whichever way it is written. */
async function asExpression(script: string): Promise<string> {
  const expression = `(async () => (\n${script.trimEnd().replace(/;$/, '')}\n))()`;
  if (isValid(expression)) return expression;
  // Statements give the value of their last, as in a console.
  if (!/\bawait\b/.test(script) && isValid(script)) return `(0, eval)(${JSON.stringify(script)})`;
  return `(async () => ${await returningLast(script)})()`;
}

/** Returns the result as JSON, or undefined if there was none. A string that holds JSON stands for that. */
export async function runScript(frame: Frame, script: string): Promise<string | undefined> {
  const encoded: unknown = await frame.evaluate(
    `(async () => ${await asExpression(script)})()
      .then((value) => (typeof value === 'function' ? value() : value))
      .catch(${rethrowReadably.toString()})
      .then((value) => (${encodeResult.toString()})(value, ${MAX_RESULT_LENGTH}))`,
  );
  if (encoded === 'u' || typeof encoded !== 'string') return undefined;
  const text = encoded.slice(1);
  // Checked even when it should be JSON, since a page can replace JSON.stringify.
  return isJson(text) ? text : JSON.stringify(text);
}
