import { within } from '@toolbus/async';
import { limits } from '@toolbus/contracts';
import { StdioClient } from '@toolbus/protocol';
import type { AddressOptions } from '../gateway-address.ts';
import { GatewayLink } from './gateway-link.ts';
import { Relay } from './relay.ts';

/** Carries one stdio client's messages to a gateway's Streamable HTTP endpoint, as they are. */
export async function runShim(options: AddressOptions): Promise<void> {
  const client = new StdioClient(process.stdin, process.stdout);
  const relay = new Relay(await GatewayLink.open(options), client.send);
  await client.read((message, text) => relay.receive(message, text));
  await within(limits.drainMs, relay.settled());
  await relay.close();
  await within(limits.drainMs, client.flushed());
}
