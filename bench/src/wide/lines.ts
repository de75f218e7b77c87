import type { Readable, Writable } from 'node:stream';
import { readLines } from '@toolbus/protocol';

export function onLines(input: Readable, receive: (line: Buffer) => void): void {
  readLines(
    input,
    {
      line: (line) => receive(typeof line === 'string' ? Buffer.from(line) : line.toBuffer()),
      oversized: ({ error }) => input.destroy(error),
    },
    Infinity,
  );
}

export function writeAll(output: Writable, parts: readonly (string | Buffer)[]): void {
  output.cork();
  for (const part of parts) output.write(part);
  output.uncork();
}
