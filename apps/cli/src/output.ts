import { stripVTControlCharacters, styleText } from 'node:util';
import { hasCode, type JsonText } from '@toolbus/contracts';

export interface OutputOptions {
  readonly json?: boolean;
}

export const ExitCode = {
  Failed: 1,
  /** The command did some of what was asked, and says what it did not. */
  Partial: 2,
  NoGateway: 3,
  /** The tool ran, and its result says that it failed. */
  ToolError: 4,
} as const;

export const EXIT_CODES =
  '\nExit codes: 1 failed, 2 done in part, 3 no gateway answers, 4 the tool reported an error.';

/** What could move the cursor or reorder a line. */
const CONTROLS = /[\p{Cc}\u2028-\u202E\u2066-\u2069]/gu;

/** Text that a server or a file wrote, made safe to print on one line. */
export const plain = (text: string): string =>
  stripVTControlCharacters(text).replaceAll(CONTROLS, (control) => (/\s/.test(control) ? ' ' : ''));

/** The same, for text that keeps its lines and tabs. */
export const plainLines = (text: string): string => text.replaceAll(/[^\n\t]+/g, plain);

/** Plain where the output is piped, or NO_COLOR is set. */
export const paint = (
  style: Parameters<typeof styleText>[0],
  text: string,
  stream: NodeJS.WriteStream = process.stdout,
): string => styleText(style, text, { stream });

export function printJsonText(json: JsonText): void {
  const escape = (control: string): string =>
    control === '\n' ? control : `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  console.log(json.replaceAll(CONTROLS, escape));
}

export const printJson = (value: unknown, indent = 2): void =>
  printJsonText(JSON.stringify(value, null, indent));

/** A remark for people, kept out of the output that a pipe gets. */
export function note({ json }: OutputOptions, text: string): void {
  if (!json) console.error(paint('dim', plainLines(text), process.stderr));
}

/** Ends quietly once the reader of a pipe, such as `head`, has had enough. */
export function exitWhenUnread(): void {
  process.stdout.on('error', (error) => {
    if (hasCode(error, 'EPIPE')) process.exit();
    console.error(`toolbus: The output could not be written (${error.message}).`);
    process.exit(ExitCode.Failed);
  });
}

/** Prints the value for programs, or the lines for people. */
export function report({ json }: OutputOptions, value: unknown, lines: readonly string[]): void {
  if (json) printJson(value);
  else console.log(lines.join('\n'));
}
