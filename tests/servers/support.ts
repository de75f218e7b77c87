import { spawnSync } from 'node:child_process';
import { processesWith } from '@toolbus/testing';
import { expect, onTestFinished } from 'vitest';
import { textOf } from '../support/clients.ts';
import { fromRoot } from '../support/toolbus.ts';

export const fixture = (name) => fromRoot(`tests/servers/fixtures/${name}`);

/** An entry for the quirky server. Its third argument marks its processes and their descendants. */
export const quirky = (name, quirks = {}, entry = {}): any => ({
  name,
  type: 'stdio',
  command: process.execPath,
  args: [fixture('quirky-server.mjs'), JSON.stringify(quirks), `marker-${crypto.randomUUID()}`],
  ...entry,
});

export const processesOf = (server) => processesWith(server.args[2]);

/** Whatever wraps a server's process has its marker too, so these count the server's own command line alone. */
export const instancesOf = (server) =>
  processesOf(server).filter((pid) =>
    spawnSync('ps', ['-ww', '-o', 'args=', '-p', String(pid)], { encoding: 'utf8' }).stdout.startsWith(
      server.command,
    ),
  );

export const call = async (client, name, args = {}) =>
  textOf(await client.callTool({ name, arguments: args }));

/** The message of a call that fails, whether as a protocol error or as an error result. */
export const failureOf = (calling) =>
  calling.then(
    (result) => (result.isError ? textOf(result) : 'The call succeeded.'),
    (error) => error.message,
  );

export async function add(gateway, ...servers) {
  for (const server of servers) expect((await gateway.api('POST', '/servers', server)).status).toBe(201);
}

export const reaches = (gateway, name, status) =>
  expect.poll(() => gateway.status(name)).toMatchObject({ status });

/** Collects what /api/events sends from now on. */
export async function watchEvents(gateway) {
  const closed = new AbortController();
  onTestFinished(() => closed.abort());
  const response: any = await fetch(`${gateway.url}/api/events`, {
    headers: { authorization: `Bearer ${gateway.key}` },
    signal: closed.signal,
  });
  let text = '';
  response.body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (chunk) => void (text += chunk) }))
    .catch(() => {});
  const all = () => [...text.matchAll(/^data: (.*)\n/gm)].map((match) => JSON.parse(match[1]));
  return {
    all,
    /** Without repeats: an event is also sent when only a detail changes. */
    statuses: (name) =>
      all()
        .filter((event) => event.type === 'status' && event.name === name)
        .map(({ status }) => status)
        .filter((status, index, statuses) => status !== statuses[index - 1]),
  };
}
