import type { Readable, Writable } from 'node:stream';
import { within } from '@toolbus/async';
import type { Service } from '@toolbus/bus';
import { type Caller, limits } from '@toolbus/contracts';
import { StdioClient } from '@toolbus/protocol';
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
  const pipes = new StdioClient(input, output);
  const client = new DuplexClient(transport, { caller, scope: {}, send: pipes.send });
  void pipes.read((message) => client.receive(message)).then(onEnd);

  return {
    async stop() {
      await within(limits.drainMs, client.finish());
      await client.close();
      await within(limits.drainMs, pipes.flushed());
    },
  };
}
