import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Client } from './client.ts';
import type { Scale } from './figures.ts';
import { callApi } from './http.ts';
import { call, checked, echo, list, read } from './operations.ts';
import { sample } from './samples.ts';
import { type Stand, stdioEntry, timeOnce } from './stand.ts';
import { Streams } from './streams.ts';

export const TOOLS: Scale = { sizes: [10, 1000, 10_000], label: '10, 1,000, 10,000 tools' };
const RESOURCES: Scale = { sizes: TOOLS.sizes, label: '10, 1,000, 10,000 resources and templates' };
const SAMPLE_BYTES = 1000;
const value = sample('Korean', SAMPLE_BYTES);

/** Registers a server that all users share, and returns the time until it answers. */
export function addServer(stand: Stand, name: string, ...flags: string[]): Promise<number> {
  const entry = { name, instances: 'single', ...stdioEntry('--scheme', name, ...flags) };
  return timeOnce(async () => {
    await callApi(stand.admin, 'POST', '/servers', z.object({ name: z.literal(name) }), entry);
    await stand.group.until(() => checked(call(stand.client, `${name}_echo`)));
    return () => {};
  });
}

export async function removeServer(stand: Stand, name: string): Promise<void> {
  await callApi(stand.admin, 'DELETE', `/servers/${name}`, z.unknown());
  await stand.group.until(() => checked(list(stand.client, 'tools', `${name}_`, 0)));
  // Listeners hear of a change a moment after lists show it.
  await sleep(50);
}

export async function timeTools(stand: Stand, waysIn: ReadonlyMap<string, Client>): Promise<void> {
  for (const count of TOOLS.sizes) {
    const name = `tools${count}`;
    stand.record(
      'Add a server, until it answers',
      TOOLS,
      count,
      await addServer(stand, name, `--tools=${count}`),
    );
    for (const [way, client] of waysIn)
      await stand.timeWarm(`List, ${way}`, TOOLS, count, list(client, 'tools', `${name}_`, count));
    await stand.timeWarm('Call', TOOLS, count, echo(stand.client, `${name}_echo`, value));
    {
      using streams = new Streams();
      await streams.open(stand.admin);
      await stand.time('Add a tool, until a client hears', TOOLS, count, streams.change(stand.client, name));
    }
    await removeServer(stand, name);
  }
}

/** With two servers, as each one's URIs are checked against the other's. */
export async function timeResources(stand: Stand): Promise<void> {
  for (const count of RESOURCES.sizes) {
    const [first, second] = [`first${count}`, `second${count}`];
    const half = count / 2;
    await addServer(stand, first, `--resources=${half}`);
    stand.record(
      'Add a server, until it answers',
      RESOURCES,
      count,
      await addServer(stand, second, `--resources=${half}`),
    );
    await stand.timeWarm('List', RESOURCES, count, list(stand.client, 'resources', `${second}:`, half));
    const uri = `${second}://t${half - 1}/Korean/${SAMPLE_BYTES}`;
    await stand.timeWarm('Read by template', RESOURCES, count, read(stand.client, uri, value));
    for (const name of [first, second]) await removeServer(stand, name);
  }
}
