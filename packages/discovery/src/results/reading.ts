import { invalidParams } from '@toolbus/protocol';
import { wholeCharacters } from '@toolbus/user-files';

const CONTEXT_BYTES = 100;

export interface Range {
  readonly offset: number;
  readonly length: number;
}

export interface Excerpt {
  readonly text: string;
  /** Where it lies, and how to go on. */
  readonly note: string;
  readonly nextOffset?: number;
}

function checkOffset(bytes: Buffer, offset: number): void {
  if (offset > bytes.length)
    throw invalidParams(`"offset" is past the end: there are ${bytes.length} bytes.`);
}

const textAt = (bytes: Buffer, offset: number, length: number) =>
  wholeCharacters(bytes.subarray(offset, offset + length + 1), length);

/**  The texts of successive ranges add up to the whole. */
export function readRange(bytes: Buffer, { offset, length }: Range): Excerpt {
  checkOffset(bytes, offset);
  const { text, end } = textAt(bytes, offset, length);
  const next = offset + end;
  const note = `Bytes ${offset} to ${next} of ${bytes.length}.`;
  return next < bytes.length
    ? { text, note: `${note} For more, pass offset: ${next}.`, nextOffset: next }
    : { text, note };
}

/** Each place from `offset` on that has this text in any case, with what is around it, until `length` is filled. */
export function findText(bytes: Buffer, wanted: string, { offset, length }: Range): Excerpt {
  checkOffset(bytes, offset);
  // A letter's cases are spelled out as UTF-8, so that a match's index is its offset. Its escaped form counts too,
  // as the text that a reader has in mind is usually inside a JSON string.
  const spell = (letter: string): string =>
    Buffer.from(letter)
      .toString('hex')
      .replaceAll(/../g, String.raw`\x$&`);
  const cases = (letter: string): string[] => [
    ...new Set([letter, letter.toLowerCase(), letter.toUpperCase(), JSON.stringify(letter).slice(1, -1)]),
  ];
  const pattern = new RegExp(
    Array.from(wanted, (letter) => `(?:${cases(letter).map(spell).join('|')})`).join(''),
    'g',
  );
  const haystack = bytes.toString('latin1');

  const lines: string[] = [];
  pattern.lastIndex = offset;
  for (let used = 0, match; (match = pattern.exec(haystack));) {
    const start = Math.max(0, match.index - CONTEXT_BYTES);
    const { text } = textAt(bytes, start, pattern.lastIndex + CONTEXT_BYTES - start);
    const line = `At ${match.index}: ${text.replaceAll(/\s+/g, ' ')}`;
    used += Buffer.byteLength(line) + 1;
    if (used > length && lines.length > 0)
      return {
        text: lines.join('\n'),
        note: `For more matches, pass offset: ${match.index}.`,
        nextOffset: match.index,
      };
    lines.push(line);
  }
  return {
    text: lines.join('\n'),
    note: lines.length > 0 ? 'There are no more matches.' : 'Nothing matches.',
  };
}
