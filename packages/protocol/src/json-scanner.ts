import { ErrorCode, limits, ToolbusError } from '@toolbus/contracts';

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const COMMA = 0x2c;
const COLON = 0x3a;
export const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
export const OPEN_BRACKET = 0x5b;
const CLOSE_BRACKET = 0x5d;

// The repeats are bounded, because the regex engine keeps a backtracking entry for each.
// oxlint-disable-next-line no-control-regex
const STRING_RUN = /[^"\\\x00-\x1f]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\x00-\x1f]*){0,1024}/y;
const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;

/** Below this length a loop beats the cost of entering a regex. */
const SHORT_STRING = 24;

/** Checks JSON and finds where its values end, without building them. */
export class JsonScanner {
  position = 0;
  readonly text: string;
  #depth = 0;

  constructor(text: string) {
    this.text = text;
  }

  /** Skips white space and returns the next character's code, which is NaN at the end. */
  peek(): number {
    for (;;) {
      const code = this.text.charCodeAt(this.position);
      if (code !== 0x20 && code !== 0x0a && code !== 0x0d && code !== 0x09) return code;
      this.position++;
    }
  }

  expectEnd(): void {
    if (!Number.isNaN(this.peek())) throw this.#unexpected();
  }

  /** Returns the value's text. */
  readValue(): string {
    this.peek();
    const start = this.position;
    this.#skipValue();
    return this.text.slice(start, this.position);
  }

  /** Calls `readMember` with the scanner just before each value. */
  readObject(readMember: (key: string) => void): void {
    if (!this.#open(OPEN_BRACE, CLOSE_BRACE)) return;
    do {
      this.peek();
      const start = this.position;
      this.#skipString();
      const key = decodeString(this.text.slice(start, this.position));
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
    } else if (!this.#skipMatch(LITERAL)) {
      throw this.#unexpected();
    }
  }

  #skipString(): void {
    this.#expect(QUOTE);
    const { text } = this;
    for (let index = this.position, end = index + SHORT_STRING; index < end; index++) {
      const code = text.charCodeAt(index);
      if (code === QUOTE) {
        this.position = index + 1;
        return;
      }
      if (code === BACKSLASH || !(code >= 0x20)) break;
    }
    while (text.charCodeAt(this.position) !== QUOTE) {
      if (!this.#skipMatch(STRING_RUN)) throw this.#unexpected();
    }
    this.position++;
  }

  #skipMatch(pattern: RegExp): boolean {
    pattern.lastIndex = this.position;
    if (!pattern.test(this.text) || pattern.lastIndex === this.position) return false;
    this.position = pattern.lastIndex;
    return true;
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
      this.position < this.text.length
        ? `unexpected character at position ${this.position}`
        : 'it ends too early';
    return new ToolbusError(ErrorCode.ParseError, `The message is not valid JSON: ${cause}.`);
  }
}

/** The value of a string literal that the scanner has passed. */
export const decodeString = (literal: string): string =>
  literal.includes('\\') ? String(JSON.parse(literal)) : literal.slice(1, -1);
