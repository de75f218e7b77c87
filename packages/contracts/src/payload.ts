import * as z from 'zod';

/** Valid JSON on one line, kept as it was sent, so that unknown fields and every digit survive. */
export type JsonText = string;

/** From this size on, a string costs more to make than all else that a call does. Below it, a buffer costs more. */
export const BULK_BYTES = 16 * 1024;

/** Large JSON as the UTF-8 bytes that it came in, with the text that was spliced around them. It reads like a string. */
export class Bulk {
  /** Split only between tokens. */
  readonly parts: readonly (string | Buffer)[];

  constructor(parts: readonly (string | Buffer)[]) {
    this.parts = parts;
  }

  /** In bytes. */
  get length(): number {
    return this.parts.reduce((sum, part) => sum + Buffer.byteLength(part), 0);
  }

  includes(token: string): boolean {
    return this.parts.some((part) => part.includes(token));
  }

  /** For ASCII. */
  startsWith(start: string): boolean {
    const [first = ''] = this.parts;
    return typeof first === 'string'
      ? first.startsWith(start)
      : first.toString('latin1', 0, start.length) === start;
  }

  toBuffer(): Buffer {
    const buffers = this.parts.map((part) => (typeof part === 'string' ? Buffer.from(part) : part));
    return buffers.length === 1 && buffers[0] ? buffers[0] : Buffer.concat(buffers);
  }

  toString(): JsonText {
    return this.parts.join('');
  }
}

/** JSON in whichever form is cheaper for its size. `toString` gives the text of either. */
export type Payload = JsonText | Bulk;

export const Payload = z.custom<Payload>((value) => typeof value === 'string' || value instanceof Bulk);

/** The bytes must be UTF-8. */
export const payloadOf = (bytes: Buffer, start = 0, end = bytes.length): Payload =>
  end - start < BULK_BYTES ? bytes.toString('utf8', start, end) : new Bulk([bytes.subarray(start, end)]);

export const partsOf = (payload: Payload): Bulk['parts'] =>
  typeof payload === 'string' ? [payload] : payload.parts;

/** Joins without copying. */
export function concat(payloads: readonly Payload[]): Payload {
  const parts: (string | Buffer)[] = [];
  let text = '';
  for (const payload of payloads) {
    for (const part of partsOf(payload)) {
      if (typeof part === 'string') {
        text += part;
      } else if (part.length > 0) {
        parts.push(...(text === '' ? [part] : [text, part]));
        text = '';
      }
    }
  }
  return parts.length === 0 ? text : new Bulk(text === '' ? parts : [...parts, text]);
}

export const splice = (before: Payload, payload: Payload, after = ''): Payload =>
  typeof before === 'string' && typeof payload === 'string'
    ? before + payload + after
    : concat([before, payload, after]);
