import { stripVTControlCharacters } from 'node:util';

/** What text takes up in a reply, where it is escaped. */
export const replyBytes = (text: string): number => Buffer.byteLength(JSON.stringify(text)) - 2;

/** As much of the start as takes this many bytes of a reply, in whole characters. */
export function head(text: string, bytes: number): string {
  let start = text.slice(0, bytes);
  for (let size = replyBytes(start); size > bytes; size = replyBytes(start))
    start = start.slice(0, Math.floor((start.length * bytes) / size));
  return start.length < text.length ? start.replace(/[\uD800-\uDBFF]$/, '') : start;
}

export function clip(text: string, bytes: number): string {
  const start = head(text, bytes);
  return start.length < text.length ? `${start}…` : text;
}

/** Splits text into pieces of at most this many bytes, after a line where it can. */
export function paginate(text: string, bytes: number): string[] {
  const pages: string[] = [];
  for (let rest = text; rest !== '';) {
    const most = head(rest, bytes);
    const lineEnd = most.lastIndexOf('\n') + 1;
    const page = most.length < rest.length && lineEnd > most.length / 2 ? most.slice(0, lineEnd) : most;
    pages.push(page);
    rest = rest.slice(page.length);
  }
  return pages;
}

/** Without its own causes, or the method, call log and stack that Playwright adds. They can quote a password. */
export const causeOf = (error: unknown): string =>
  stripVTControlCharacters(error instanceof Error ? error.message : String(error))
    .replace(/\n(?:Call log:|\s+at |=+ logs|Browser logs:)[\s\S]*/, '')
    .replace(/^(?:page|frame|locator|elementHandle|keyboard|browser\w*)\.\w+: (?:Error: )?/, '')
    .trim();

export const isTimeout = (error: unknown): boolean => error instanceof Error && error.name === 'TimeoutError';

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
