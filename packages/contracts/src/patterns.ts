/** Tests that text is made of these literal parts, in order, with anything between them. Never backtracks. */
export function matchesParts(parts: readonly string[], text: string): boolean {
  const [first = ''] = parts;
  if (parts.length === 1) return text === first;
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const part of parts.slice(1, -1)) {
    const found = text.indexOf(part, position);
    if (found === -1) return false;
    position = found + part.length;
  }
  const last = parts.at(-1) ?? '';
  return text.length - last.length >= position && text.endsWith(last);
}

/** In a pattern, `*` matches any text and every other character matches itself. */
export function compilePatterns(patterns: readonly string[]): (text: string) => boolean {
  const compiled = patterns.map((pattern) => pattern.split('*'));
  return (text) => compiled.some((parts) => matchesParts(parts, text));
}
