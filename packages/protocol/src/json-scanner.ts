import { ErrorCode, limits, type Payload, ToolbusError } from '@toolbus/contracts';
import { inputOf, type JsonInput } from './json-input.ts';

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const COMMA = 0x2c;
const COLON = 0x3a;
export const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
export const OPEN_BRACKET = 0x5b;
const CLOSE_BRACKET = 0x5d;

const codesOf = (characters: string): ReadonlySet<number> => new Set(new TextEncoder().encode(characters));
const SHORT_ESCAPES = codesOf('"\\/bfnrt');
const HEX_DIGITS = codesOf('0123456789abcdefABCDEF');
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

  /** Skips white space and returns the next character's code, which is NaN at the end. */
  peek(): number {
    for (;;) {
      const code = this.input.codeAt(this.position);
      if (code !== 0x20 && code !== 0x0a && code !== 0x0d && code !== 0x09) return code;
      this.position++;
    }
  }

  expectEnd(): void {
    if (!Number.isNaN(this.peek())) throw this.#unexpected();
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
      this.#skipString();
      const key = decodeString(this.input.slice(start, this.position).toString());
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
    } else {
      this.#skipLiteral(KEYWORDS.get(code));
    }
  }

  #skipString(): void {
    this.#expect(QUOTE);
    const { input } = this;
    let { position } = this;
    for (let run = 0, code; (code = input.codeAt(position)) !== QUOTE;) {
      if (code >= 0x20 && code !== BACKSLASH) {
        position = ++run === SHORT_RUN ? input.skipPlain(position) : position + 1;
        continue;
      }
      this.position = position;
      if (code !== BACKSLASH) throw this.#unexpected();
      this.#skipEscape();
      ({ position } = this);
      run = 0;
    }
    this.position = position + 1;
  }

  #skipEscape(): void {
    const code = this.input.codeAt(++this.position);
    if (code !== 0x75 && !SHORT_ESCAPES.has(code)) throw this.#unexpected();
    for (let digits = code === 0x75 ? 4 : 0; digits > 0; digits--) {
      if (!HEX_DIGITS.has(this.input.codeAt(++this.position))) throw this.#unexpected();
    }
    this.position++;
  }

  #skipLiteral(keyword: string | undefined): void {
    if (keyword !== undefined) {
      for (const letter of keyword) if (!this.#skipOneOf(letter)) throw this.#unexpected();
      return;
    }
    this.#skipOneOf('-');
    if (!this.#skipOneOf('0')) this.#skipDigits();
    if (this.#skipOneOf('.')) this.#skipDigits();
    if (!this.#skipOneOf('e', 'E')) return;
    this.#skipOneOf('+', '-');
    this.#skipDigits();
  }

  #skipOneOf(first: string, second = first): boolean {
    const code = this.input.codeAt(this.position);
    if (code !== first.charCodeAt(0) && code !== second.charCodeAt(0)) return false;
    this.position++;
    return true;
  }

  #skipDigits(): void {
    const start = this.position;
    for (let code; (code = this.input.codeAt(this.position)) >= 0x30 && code <= 0x39;) this.position++;
    if (this.position === start) throw this.#unexpected();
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

  #unexpected(): ToolbusError {
    const cause =
      this.position < this.input.length
        ? `unexpected character at position ${this.position}`
        : 'it ends too early';
    return new ToolbusError(ErrorCode.ParseError, `The message is not valid JSON: ${cause}.`);
  }
}

/** The value of a string literal that the scanner has passed. */
export const decodeString = (literal: string): string =>
  literal.includes('\\') ? String(JSON.parse(literal)) : literal.slice(1, -1);
