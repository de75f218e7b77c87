import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { limits, type Payload } from '@toolbus/contracts';
import { LineWriter, readLines } from './lines.ts';
import { type Message, parseMessage } from './messages.ts';

function isNotification(text: Payload): boolean {
  const message = parseMessage(text);
  return !Array.isArray(message) && message.kind === 'notification';
}

/** A client on a pair of pipes. One that stops reading costs bounded memory. */
export class StdioClient {
  readonly #input: Readable;
  readonly #output: Writable;
  readonly #writer: LineWriter;

  constructor(input: Readable, output: Writable) {
    this.#input = input;
    this.#output = output;
    this.#writer = new LineWriter(output);
  }

  /** Resolves when the client closes either pipe. */
  read(receive: (message: Message | Message[], text: Payload) => void): Promise<void> {
    readLines(this.#input, {
      line: (text) => receive(parseMessage(text), text),
      oversized: (message) => receive(message, ''),
    });
    return new Promise((resolve) => {
      this.#input.once('end', resolve);
      this.#output.on('error', () => resolve());
    });
  }

  /** A client that is far behind misses notifications, and its requests wait until it has caught up. */
  readonly send = (text: Payload): boolean => {
    if (this.#writer.backlog > limits.messageBytes) {
      if (!this.#input.isPaused()) {
        this.#input.pause();
        this.#output.once('drain', () => this.#input.resume());
      }
      if (isNotification(text)) return false;
    }
    this.#writer.write(text);
    return this.#output.writable;
  };

  async flushed(): Promise<void> {
    this.#writer.flush();
    if (this.#output.writableNeedDrain) await once(this.#output, 'drain').catch(() => {});
  }
}
