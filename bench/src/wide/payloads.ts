import type { Client } from './client.ts';
import type { Scale } from './figures.ts';
import { call, checked, echo, read } from './operations.ts';
import { sample, type Shape } from './samples.ts';
import type { Stand } from './stand.ts';

const MiB = 1024 * 1024;
export const BYTES: Scale = { sizes: [1000, 2 * MiB, 20 * MiB], label: '1 KB, 2 MiB, 20 MiB' };
const STEPS: Scale = { sizes: [10, 1000, 10_000], label: '10, 1,000, 10,000 updates' };

/** Changes one thing at a time from a modern client that sends Korean text to a stdio server and back. */
export async function timePayloads(stand: Stand, waysIn: ReadonlyMap<string, Client>): Promise<void> {
  async function timeEcho(what: string, client: Client, source: string, shape: Shape): Promise<void> {
    const ofSize = (bytes: number) => echo(client, `${source}_echo`, sample(shape, bytes));
    const [small, ...larger] = BYTES.sizes;
    await stand.group.until(() => checked(ofSize(small)));
    await stand.timeWarm(`Call, ${what}`, BYTES, small, ofSize(small));
    for (const bytes of larger) await stand.time(`Call, ${what}`, BYTES, bytes, ofSize(bytes));
  }

  for (const [way, client] of [...waysIn, ['serve --stdio', await stand.serveStdio()] as const])
    await timeEcho(way, client, 'local', 'Korean');
  for (const shape of ['prose', 'escapes', 'numbers', 'deep', 'records'] as const)
    await timeEcho(shape, stand.client, 'local', shape);
  await timeEcho('plugin', stand.client, 'plugin', 'Korean');
  await timeEcho('HTTP server', stand.client, 'json', 'Korean');
  await timeEcho('HTTP server that streams', stand.client, 'stream', 'Korean');

  for (const bytes of BYTES.sizes) {
    const reading = read(stand.client, `bench://samples/Korean/${bytes}`, sample('Korean', bytes));
    await stand.time('Read a resource', BYTES, bytes, reading);
  }
  for (const steps of STEPS.sizes)
    await stand.time('Call with progress', STEPS, steps, call(stand.client, 'local_count', steps));
}
