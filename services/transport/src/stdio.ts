import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { within } from '@toolbus/async';
import type { Service } from '@toolbus/bus';
import { type Caller, limits } from '@toolbus/contracts';
import { LineWriter, parseMessage, readLines } from '@toolbus/protocol';
import { DuplexClient } from './duplex-client.ts';
import type { Transport } from './transport.ts';

export interface StdioOptions {
  readonly input: Readable;
  readonly output: Writable;
  readonly caller: Caller;
  /** The client has closed its end. */
  readonly onEnd: () => void;
}

export function serveStdio(transport: Transport, { input, output, caller, onEnd }: StdioOptions): Service {
  const writer = new LineWriter(output);
  const client = new DuplexClient(transport, {
    caller,
    scope: {},
    send(text) {
      writer.write(text);
      // A client that does not read gets no more read from it, which bounds what waits for it here.
      if (writer.backlog > limits.messageBytes && !input.isPaused()) {
        input.pause();
        output.once('drain', () => input.resume());
      }
      return output.writable;
    },
  });
  readLines(input, {
    line: (text) => client.receive(parseMessage(text)),
    oversized: (message) => client.receive(message),
  });
  input.once('end', onEnd);
  output.on('error', onEnd);

  return {
    async stop() {
      await within(limits.drainMs, client.finish());
      await client.close();
      writer.flush();
      if (output.writableNeedDrain) await within(limits.drainMs, once(output, 'drain')).catch(() => {});
    },
  };
}
