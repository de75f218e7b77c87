import type { JsonText } from '@toolbus/contracts';

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|\{\s*\}|\[\s*\]|[{}[\],:]|\s+/g;

/** Lays JSON out as `JSON.stringify` does, without turning it into values, which would round large integers. */
export function indentJson(text: JsonText): JsonText {
  let depth = 0;
  const newLine = (): string => `\n${'  '.repeat(depth)}`;
  return text.replaceAll(TOKEN, (token) => {
    if (token.startsWith('"')) return token;
    if (token === '{' || token === '[') depth++;
    if (token === '}' || token === ']') depth--;
    if (token === '{' || token === '[' || token === ',') return token + newLine();
    if (token === '}' || token === ']') return newLine() + token;
    return token === ':' ? ': ' : token.replaceAll(/\s/g, '');
  });
}
