import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { MODERN, NEWEST_LEGACY } from '@toolbus/protocol';
import { z } from 'zod';
import { Connection, headerLines } from '../load/connection.ts';
import type { Endpoint } from '../load/session.ts';
import { ECHO_SERVER, TOOLBUS } from '../paths.ts';
import { freePort, HOST, type ProcessGroup } from '../processes.ts';
import type { Contender, Launch, Started } from './contender.ts';

const CONFIG = {
  mcpServers: { bench: { command: process.execPath, args: [ECHO_SERVER] } },
  // Like the peers, it offers the echo server and no sample tools.
  toolGroups: { whitelist: [] },
};

const withKey = (port: number, key: string): Endpoint => ({
  port,
  tool: 'bench_echo',
  headers: { authorization: `Bearer ${key}` },
});

async function addUser({ port, headers }: Endpoint): Promise<Endpoint> {
  using connection = await Connection.open(port);
  const user = JSON.stringify({ user: 'bench', profile: 'all' });
  const { status, body } = await connection.post('/api/keys', headerLines(headers), user);
  if (status !== 201) throw new Error(`Toolbus made no key, HTTP ${status}: ${body}`);
  return withKey(port, z.object({ key: z.string() }).parse(JSON.parse(body)).key);
}

const profileFlags = (file: string): string[] => [
  '--cpu-prof',
  `--cpu-prof-dir=${dirname(file)}`,
  `--cpu-prof-name=${basename(file)}`,
];

/** Starts a process for each entry of `placements`, which holds its name and its own flags. */
async function serve(
  { group, profile, config = CONFIG }: Launch,
  placements: [string, string[]][],
): Promise<Started> {
  writeFileSync(join(group.folder, 'toolbus.json'), JSON.stringify(config));
  const port = await freePort();
  const env = { TOOLBUS_ADMIN_KEY: randomUUID(), TOOLBUS_SECRET: randomUUID() };
  const command = [TOOLBUS, 'serve', '--data-dir', join(group.folder, 'data'), '--port', String(port)];
  const endpoint = withKey(port, env.TOOLBUS_ADMIN_KEY);
  return {
    startedAt: performance.now(),
    processes: placements.map(([name, flags]) => {
      const nodeFlags = profile === undefined ? [] : profileFlags(`${profile}-${name}.cpuprofile`);
      return group.start(process.execPath, [...nodeFlags, ...command, ...flags], env);
    }),
    endpoint,
    front: { args: [...command, ...(placements.at(-1)?.[1] ?? [])], env },
    addUser: () => addUser(endpoint),
  };
}

async function startNats(group: ProcessGroup): Promise<string> {
  const port = await freePort();
  // Debian installs it in /usr/sbin, which only root has on PATH.
  group.start('nats-server', ['-js', '-sd', join(group.folder, 'nats'), '-a', HOST, '-p', String(port)], {
    PATH: `${process.env.PATH}:/usr/sbin`,
  });
  (await group.until(() => Connection.open(port))).close();
  return `nats://${HOST}:${port}`;
}

// Its defaults, on the newest revision of each era.
const setups: Contender['setups'] = [
  { revision: NEWEST_LEGACY, flags: [] },
  { revision: MODERN, flags: [] },
];

export const embedded: Contender = {
  name: 'embedded',
  isPeer: false,
  setups,
  start: (launch) => serve(launch, [['embedded', []]]),
};

const overNats = (name: string, processes: readonly string[]): Contender => ({
  name,
  isPeer: false,
  setups,
  async start(launch) {
    const url = await startNats(launch.group);
    return serve(
      launch,
      processes.map((services) => [services, ['--nats', url, '--only', services]]),
    );
  },
});

export const onNats = overNats('nats', ['config-registry', 'tool-host', 'dispatcher', 'transport']);

export const paired = overNats('nats-paired', ['config-registry', 'tool-host', 'dispatcher,transport']);
