import { setImmediate as nextTurn } from 'node:timers/promises';

/** Deeper levels get no more indentation, or a file could grow with the square of its data. */
const MAX_INDENT = 32;
const TOKENS_PER_TURN = 50_000;
const LITERAL = /[^\s,\]}]+/y;

export interface Layout {
  readonly compact: string;
  readonly indented: string;
}

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function endOfString(json: string, start: number): number {
  for (let quote = json.indexOf('"', start + 1); ; quote = json.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (json[quote - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
}

function tokenAt(json: string, start: number): string {
  const first = json.charAt(start);
  if (first === '"') return json.slice(start, endOfString(json, start));
  if ('{}[],: \t\r\n'.includes(first)) return first;
  LITERAL.lastIndex = start;
  return LITERAL.exec(json)?.[0] ?? first;
}

/**
 * Lays valid JSON out as `JSON.stringify` would at this depth, but as text, so that numbers keep every digit.
 * `editString` sees each string value, and no key.
 */
export async function layOut(
  json: string,
  startDepth = 0,
  editString = (text: string) => text,
): Promise<Layout> {
  const layout = { compact: '', indented: '' };
  const containers: string[] = [];
  let previous = '';
  for (let position = 0; position < json.length; await nextTurn()) {
    const [compact, indented]: [string[], string[]] = [[], []];
    while (position < json.length && compact.length < TOKENS_PER_TURN) {
      let token = tokenAt(json, position);
      position += token.length;
      if (token.length === 1 && token <= ' ') continue;
      if (token.startsWith('"')) {
        const text = String(JSON.parse(token));
        const isKey = containers.at(-1) === '{' && previous !== ':';
        token = JSON.stringify(isKey ? text : editString(text));
      }
      const closes = token === '}' || token === ']';
      if (closes) containers.pop();
      if (previous === ',' || closes !== (previous === '{' || previous === '['))
        indented.push(`\n${'  '.repeat(Math.min(startDepth + containers.length, MAX_INDENT))}`);
      if (token === '{' || token === '[') containers.push(token);
      compact.push(token);
      indented.push(token === ':' ? ': ' : token);
      previous = token;
    }
    layout.compact += compact.join('');
    layout.indented += indented.join('');
  }
  return layout;
}
