import { isUtf8 } from 'node:buffer';
import type { Readable, Writable } from 'node:stream';
import { Gatherer } from '@toolbus/async';
import { BULK_BYTES, limits, partsOf, type Payload, payloadOf, splice } from '@toolbus/contracts';
import { ID_SEARCH_LENGTH, type InvalidMessage, tooLarge, unreadable } from './messages.ts';

/** For bytes that may not be UTF-8, where each bad one becomes U+FFFD. */
export const decodeBytes = (bytes: Buffer, start = 0, end = bytes.length): Payload =>
  end - start < BULK_BYTES || isUtf8(bytes.subarray(start, end))
    ? payloadOf(bytes, start, end)
    : bytes.toString('utf8', start, end);

const NEWLINE = 0x0a;

export interface LineHandlers {
  line(line: Payload): void;
  /** A line over the limit, which was dropped as it came. */
  oversized(message: InvalidMessage): void;
}

/** Splits bytes into lines before decoding, so a character that straddles two chunks stays whole. */
export function readLines(
  input: Readable,
  handlers: LineHandlers,
  maxBytes: number = limits.messageBytes,
): void {
  let chunks: Buffer[] = [];
  let size = 0;
  /** All that is kept of an oversized line. */
  let ends: { start: string; end: Buffer } | undefined;

  function add(chunk: Buffer): void {
    size += chunk.length;
    if (ends) {
      ends.end = Buffer.concat([ends.end, chunk]).subarray(-ID_SEARCH_LENGTH);
      return;
    }
    chunks.push(chunk);
    if (size <= maxBytes) return;
    const whole = Buffer.concat(chunks);
    ends = {
      start: whole.toString('utf8', 0, ID_SEARCH_LENGTH),
      end: Buffer.from(whole.subarray(-ID_SEARCH_LENGTH)),
    };
    chunks = [];
  }

  function emit(bytes: Buffer, start: number, end: number): void {
    const decoded = decodeBytes(bytes, start, end);
    const line = typeof decoded === 'string' ? decoded.trim() : decoded;
    if (line !== '') handlers.line(line);
  }

  function finish(): void {
    const [dropped, bytes] = [ends, Buffer.concat(chunks)];
    [chunks, size, ends] = [[], 0, undefined];
    if (dropped) handlers.oversized(unreadable(tooLarge(), dropped.start, dropped.end.toString()));
    else emit(bytes, 0, bytes.length);
  }

  input.on('data', (chunk: Buffer) => {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      if (size === 0 && end - start <= maxBytes) {
        emit(chunk, start, end);
      } else {
        add(chunk.subarray(start, end));
        finish();
      }
      start = end + 1;
    }
    if (start < chunk.length) add(chunk.subarray(start));
  });
  input.on('end', finish);
}

/** In one system call, and without joining its parts. */
export function writePayload(output: Writable, payload: Payload): void {
  output.cork();
  for (const part of partsOf(payload)) output.write(part);
  output.uncork();
}

const FLUSH_ABOVE = 64 * 1024;

/** Writes all the lines of one turn of the event loop at once. */
export class LineWriter {
  readonly #output: Writable;
  readonly #gatherer = new Gatherer(() => this.flush());
  #pending = '';

  constructor(output: Writable) {
    this.#output = output;
  }

  /** Bytes that the other side has not read yet. */
  get backlog(): number {
    return this.#output.writableLength;
  }

  write(line: Payload): void {
    if (typeof line !== 'string') {
      this.flush();
      return this.#output.writable ? writePayload(this.#output, splice('', line, '\n')) : undefined;
    }
    this.#pending += `${line}\n`;
    if (this.#pending.length > FLUSH_ABOVE) this.flush();
    else this.#gatherer.added();
  }

  flush(): void {
    if (this.#pending !== '' && this.#output.writable) this.#output.write(this.#pending);
    this.#pending = '';
  }
}
