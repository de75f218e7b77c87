import type { Locator } from 'playwright-core';
import { fitToField } from '../in-page/fields.ts';
import { OwnError } from '../sessions/secrets.ts';

const PASSWORD = 'input[type=password i], input[autocomplete*=password i]';
const FIELD = 'input, textarea, select, [contenteditable]';
const TAKES_ANY_LINE =
  ':is(textarea, select, [contenteditable], input:is(:not([type]), [type=text], [type=password], [type=search], [type=email])):not([maxlength])';

const is = async (field: Locator, css: string): Promise<boolean> =>
  (await field.locator(`:scope:is(${css})`).count()) > 0;

/** How a field takes text. A label, or anything in one, stands for its control. */
export async function kindOfField(field: Locator): Promise<'password' | 'list' | 'text'> {
  const [isPassword, isList, isField] = await Promise.all(
    [PASSWORD, 'select', FIELD].map((css) => is(field, css)),
  );
  if (isField) return isPassword ? 'password' : isList ? 'list' : 'text';
  return field.evaluate((element, password) => {
    const control = element.closest('label')?.control ?? element;
    return control.matches(password) ? 'password' : control.localName === 'select' ? 'list' : 'text';
  }, PASSWORD);
}

/** The text as the field takes it. Throws where the browser would silently drop, cut or round it. */
export async function valueFor(field: Locator, text: string): Promise<string> {
  // Most fields need no script in the page, which is slow to load.
  if (!/[\r\n]/.test(text) && (await is(field, TAKES_ANY_LINE))) return text;
  const fit = await field.evaluate(fitToField, text);
  if ('refusal' in fit) throw new OwnError(`${fit.refusal} It was left as it was.`);
  return fit.value;
}

/** One for each line. No text is the option with no value, or for a list of several, none. */
export async function optionsFor(list: Locator, text: string): Promise<string[]> {
  const options = text.split(/\r?\n/).filter(Boolean);
  return options.length > 0 || (await is(list, '[multiple]')) ? options : [''];
}
