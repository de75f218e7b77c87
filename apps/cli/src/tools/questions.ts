import { createInterface } from 'node:readline/promises';
import { type Answer, type Field, fieldsOf, formJson, type Question, typeLabel } from '@toolbus/client';
import { messageOf } from '@toolbus/contracts';
import { paint, plain, plainLines } from '../output.ts';

type Prompt = (text: string) => Promise<string>;

const say = (text: string): void => console.error(text);

async function askField(prompt: Prompt, field: Field): Promise<string> {
  const hints = [
    typeLabel(field),
    field.fallback ? `default ${field.fallback}` : !field.required && 'optional',
  ];
  if (field.description) say(paint('dim', plain(field.description), process.stderr));
  for (;;) {
    const label = `${field.title ?? field.name} (${hints.filter(Boolean).join(', ')}): `;
    const text = (await prompt(plain(label))) || (field.fallback ?? '');
    try {
      formJson([field], new Map([[field.name, text]]));
      if (text !== '' || !field.required) return text;
      say('This one is required.');
    } catch (error) {
      say(plain(messageOf(error)));
    }
  }
}

async function converse(prompt: Prompt, { message, requestedSchema, url }: Question): Promise<Answer> {
  say(`${paint('bold', 'The tool asks:', process.stderr)} ${plainLines(message)}`);
  if (url !== undefined) say(`Open ${plain(url)}`);
  const fields = fieldsOf(requestedSchema);
  // Where the answer is the consent itself, a stray Enter must not give it.
  const agrees =
    fields.length > 0
      ? !/^\s*n/i.test(await prompt('Answer it? [Y/n] '))
      : /^\s*y/i.test(await prompt('Go on? [y/N] '));
  if (!agrees) return { action: 'decline' };
  if (url !== undefined) return { action: 'accept' };
  const typed = new Map<string, string>();
  for (const field of fields) typed.set(field.name, await askField(prompt, field));
  return { action: 'accept', content: formJson(fields, typed) };
}

/** On standard error, which leaves the output to the result. Ctrl-C and Ctrl-D dismiss the question. */
export async function askInTerminal(question: Question): Promise<Answer> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const dismissed = new Promise<Answer>((resolve) =>
    terminal.once('close', () => resolve({ action: 'cancel' })),
  );
  try {
    const answered = converse((text) => terminal.question(text), question).catch(() => dismissed);
    return await Promise.race([answered, dismissed]);
  } finally {
    terminal.close();
  }
}
