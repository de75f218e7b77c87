import { stripVTControlCharacters } from 'node:util';
import type { SourceSpec } from './source-spec.ts';

const MAX_LINES = 20;
const MAX_LINE_LENGTH = 400;

/** The last lines that an instance printed, with its secrets masked. */
export class StderrTail {
  readonly #spec: SourceSpec;
  readonly #lines: string[] = [];
  #sinceMark = 0;

  constructor(spec: SourceSpec) {
    this.#spec = spec;
  }

  add(line: string): void {
    // Masked before it is cut, or the cut could leave half a secret.
    const text = this.#spec.redact(stripVTControlCharacters(line)).slice(0, MAX_LINE_LENGTH);
    if (this.#lines.push(text) > MAX_LINES) this.#lines.shift();
    this.#sinceMark++;
  }

  lines(): string[] {
    return [...this.#lines];
  }

  /** A new process starts. What an earlier one printed may concern its callers, and must not reach others. */
  mark(): void {
    this.#sinceMark = 0;
  }

  /** The line that best explains why the new process exited. */
  likelyCause(): string | undefined {
    const lines = this.#sinceMark === 0 ? [] : this.#lines.slice(-this.#sinceMark);
    return (
      lines.findLast((line) => /^\S*(Error|Exception)\b.*:/.test(line)) ??
      lines.find((line) => /error/i.test(line)) ??
      lines.at(-1)
    );
  }
}
