import { type Payload, payloadOf } from '@toolbus/contracts';

/** Not NaN, which would make V8 treat every code as a float. */
export const END = -1;

/** What the scanner reads, whether that is held as text or as bytes. All of JSON's syntax is ASCII. */
export interface JsonInput {
  readonly length: number;
  /** `END` past the end. */
  codeAt(position: number): number;
  /** Skips some, and not always all, of the characters that stand for themselves in a string. */
  skipPlain(position: number): number;
  slice(start: number, end: number): Payload;
}

// oxlint-disable-next-line no-control-regex
const PLAIN_RUN = /[^"\\\x00-\x1f]*/y;

class TextInput implements JsonInput {
  readonly length: number;
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
    this.length = text.length;
  }

  codeAt(position: number): number {
    return position < this.length ? this.#text.charCodeAt(position) : END;
  }

  skipPlain(position: number): number {
    PLAIN_RUN.lastIndex = position;
    return PLAIN_RUN.test(this.#text) ? PLAIN_RUN.lastIndex : position;
  }

  slice(start: number, end: number): Payload {
    return this.#text.slice(start, end);
  }
}

class ByteInput implements JsonInput {
  readonly length: number;
  readonly #bytes: Buffer;
  readonly #words: DataView;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
    this.#words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.length = bytes.length;
  }

  codeAt(position: number): number {
    return position < this.length ? (this.#bytes[position] ?? END) : END;
  }

  /** Four bytes at a time: subtracting sets a byte's top bit only if it is below 0x20, a quote or a backslash. */
  skipPlain(position: number): number {
    const words = this.#words;
    for (const last = this.length - 4; position <= last; position += 4) {
      const word = words.getInt32(position, true);
      const borrows =
        (word - 0x20202020) | ((word ^ 0x22222222) - 0x01010101) | ((word ^ 0x5c5c5c5c) - 0x01010101);
      if (borrows & ~word & 0x80808080) break;
    }
    return position;
  }

  slice(start: number, end: number): Payload {
    return payloadOf(this.#bytes, start, end);
  }
}

export const inputOf = (json: Payload): JsonInput =>
  typeof json === 'string' ? new TextInput(json) : new ByteInput(json.toBuffer());
