import { stripVTControlCharacters, styleText } from 'node:util';

export interface OutputOptions {
  readonly json?: boolean;
}

export const ExitCode = {
  Failed: 1,
  /** The command did some of what was asked, and says what it did not. */
  Partial: 2,
  NoGateway: 3,
} as const;

/** What could move the cursor or reorder a line. */
const CONTROLS = /[\p{Cc}\u2028-\u202E\u2066-\u2069]/gu;

/** Text that a server or a file wrote, made safe to print on one line. */
export const plain = (text: string): string =>
  stripVTControlCharacters(text).replaceAll(CONTROLS, (control) => (/\s/.test(control) ? ' ' : ''));

/** Plain where the output is piped, or NO_COLOR is set. */
export const paint = (style: Parameters<typeof styleText>[0], text: string): string =>
  styleText(style, text, { stream: process.stdout });

export function printJson(value: unknown, indent = 2): void {
  const escape = (control: string): string =>
    control === '\n' ? control : `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  console.log(JSON.stringify(value, null, indent).replaceAll(CONTROLS, escape));
}

/** Prints the value for programs, or the lines for people. */
export function report({ json }: OutputOptions, value: unknown, lines: readonly string[]): void {
  if (json) printJson(value);
  else console.log(lines.join('\n'));
}
