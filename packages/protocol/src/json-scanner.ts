import { ErrorCode, limits, type Payload, ToolbusError } from '@toolbus/contracts';
import { END, inputOf, type JsonInput } from './json-input.ts';

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const COMMA = 0x2c;
const COLON = 0x3a;
export const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
export const OPEN_BRACKET = 0x5b;
const CLOSE_BRACKET = 0x5d;

const MINUS = 0x2d;
const PLUS = 0x2b;
const DOT = 0x2e;
const ZERO = 0x30;
const NINE = 0x39;
const LETTER_E = 0x65;
const LETTER_U = 0x75;
const LOWER_CASE_BIT = 0x20;

/** By character code, as a Set would take most of the time that a string full of escapes costs. */
const tableOf = (characters: string): Uint8Array =>
  Uint8Array.from({ length: 0x100 }, (_, code) => Number(characters.includes(String.fromCharCode(code))));
const SHORT_ESCAPES = tableOf('"\\/bfnrt');
const HEX_DIGITS = tableOf('0123456789abcdefABCDEF');
const KEYWORDS = new Map(['true', 'false', 'null'].map((word) => [word.charCodeAt(0), word]));

/** Below this length, a loop beats the cost of starting a faster search. */
const SHORT_RUN = 16;

/** Checks JSON and finds where its values end, without building them. */
export class JsonScanner {
  position = 0;
  readonly input: JsonInput;
  #depth = 0;

  constructor(json: Payload) {
    this.input = inputOf(json);
  }

  /** Skips white space and returns the next character's code, which is `END` at the end. */
  peek(): number {
    for (;;) {
      const code = this.input.codeAt(this.position);
      if (code > 0x20 || (code !== 0x20 && code !== 0x0a && code !== 0x0d && code !== 0x09)) return code;
      this.position++;
    }
  }

  expectEnd(): void {
    if (this.peek() !== END) throw this.#unexpected();
  }

  readValue(): Payload {
    this.peek();
    const start = this.position;
    this.#skipValue();
    return this.input.slice(start, this.position);
  }

  /** Calls `readMember` with the scanner just before each value. */
  readObject(readMember: (key: string) => void): void {
    if (!this.#open(OPEN_BRACE, CLOSE_BRACE)) return;
    do {
      this.peek();
      const start = this.position;
      const key = this.#skipString()
        ? decodeString(this.input.slice(start, this.position).toString())
        : this.input.slice(start + 1, this.position - 1).toString();
      this.#expect(COLON);
      readMember(key);
    } while (this.#next(CLOSE_BRACE));
  }

  readArray(readElement: () => void): void {
    if (!this.#open(OPEN_BRACKET, CLOSE_BRACKET)) return;
    do readElement();
    while (this.#next(CLOSE_BRACKET));
  }

  #skipValue(): void {
    const code = this.peek();
    if (code === QUOTE) {
      this.#skipString();
    } else if (code === OPEN_BRACE) {
      if (!this.#open(OPEN_BRACE, CLOSE_BRACE)) return;
      do {
        this.#skipString();
        this.#expect(COLON);
        this.#skipValue();
      } while (this.#next(CLOSE_BRACE));
    } else if (code === OPEN_BRACKET) {
      if (!this.#open(OPEN_BRACKET, CLOSE_BRACKET)) return;
      do this.#skipValue();
      while (this.#next(CLOSE_BRACKET));
    } else if (code > NINE) {
      this.#skipKeyword(KEYWORDS.get(code));
    } else {
      this.#skipNumber();
    }
  }

  /** Returns whether it has escapes. */
  #skipString(): boolean {
    this.#expect(QUOTE);
    const { input } = this;
    let { position } = this;
    let hasEscapes = false;
    for (let run = 0, code; (code = input.codeAt(position)) !== QUOTE;) {
      if (code >= 0x20 && code !== BACKSLASH) {
        position = ++run === SHORT_RUN ? input.skipPlain(position) : position + 1;
        continue;
      }
      if (code !== BACKSLASH) throw this.#unexpected(position);
      position = this.#afterEscape(position + 1);
      hasEscapes = true;
      run = 0;
    }
    this.position = position + 1;
    return hasEscapes;
  }

  #afterEscape(position: number): number {
    const code = this.input.codeAt(position);
    if (SHORT_ESCAPES[code] === 1) return position + 1;
    if (code !== LETTER_U) throw this.#unexpected(position);
    for (let digits = 4; digits > 0; digits--) {
      if (HEX_DIGITS[this.input.codeAt(++position)] !== 1) throw this.#unexpected(position);
    }
    return position + 1;
  }

  #skipKeyword(keyword: string | undefined): void {
    if (keyword === undefined) throw this.#unexpected();
    for (let index = 0; index < keyword.length; index++, this.position++)
      if (this.input.codeAt(this.position) !== keyword.charCodeAt(index)) throw this.#unexpected();
  }

  #skipNumber(): void {
    const { input } = this;
    let { position } = this;
    if (input.codeAt(position) === MINUS) position++;
    position = input.codeAt(position) === ZERO ? position + 1 : this.#afterDigits(position);
    if (input.codeAt(position) === DOT) position = this.#afterDigits(position + 1);
    if ((input.codeAt(position) | LOWER_CASE_BIT) === LETTER_E) {
      const sign = input.codeAt(++position);
      position = this.#afterDigits(sign === PLUS || sign === MINUS ? position + 1 : position);
    }
    this.position = position;
  }

  #afterDigits(start: number): number {
    const { input } = this;
    let position = start;
    for (let code; (code = input.codeAt(position)) >= ZERO && code <= NINE;) position++;
    if (position === start) throw this.#unexpected(position);
    return position;
  }

  /** Returns false for an empty container, which is then closed too. */
  #open(open: number, close: number): boolean {
    this.#expect(open);
    if (++this.#depth > limits.nestingDepth) {
      throw new ToolbusError(
        ErrorCode.InvalidRequest,
        `The message is nested more than ${limits.nestingDepth} levels deep, which is the limit.`,
      );
    }
    return this.peek() !== close || this.#next(close);
  }

  /** Returns whether another member follows. */
  #next(close: number): boolean {
    if (this.peek() === COMMA) {
      this.position++;
      return true;
    }
    this.#expect(close);
    this.#depth--;
    return false;
  }

  #expect(code: number): void {
    if (this.peek() !== code) throw this.#unexpected();
    this.position++;
  }

  #unexpected(position = this.position): ToolbusError {
    const cause =
      position < this.input.length ? `unexpected character at position ${position}` : 'it ends too early';
    return new ToolbusError(ErrorCode.ParseError, `The message is not valid JSON: ${cause}.`);
  }
}

/** The value of a string literal that the scanner has passed. */
export const decodeString = (literal: string): string =>
  literal.includes('\\') ? String(JSON.parse(literal)) : literal.slice(1, -1);
