import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Contender, Started } from '../contenders/contender.ts';
import { Connection } from '../load/connection.ts';
import { TOOLBUS, WIDE_SERVER } from '../paths.ts';
import { freePort, HOST, ProcessGroup } from '../processes.ts';
import type { Run } from '../suites/scenario.ts';
import { type Client, legacyClient, modernClient, sseClient, stdioClient } from './client.ts';
import type { Figures, Scale } from './figures.ts';
import type { Address } from './http.ts';
import { call, checked, type Operation } from './operations.ts';

/** The suite has some 250 figures, so each gets this share of a turn. */
const SHARE_OF_TURN = 0.05;
const WARM_UP_CALLS = 200;
const WARM_UP_MS = 500;

export const stdioEntry = (...flags: string[]): object => ({
  command: process.execPath,
  args: [WIDE_SERVER, ...flags],
});

function writePlugin(folder: string): void {
  const tools = [{ name: 'echo', description: 'Returns its value.', inputSchema: { type: 'object' } }];
  const manifest = { name: 'plugin', version: '1.0.0', entry: 'index.mjs', tools };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify(manifest));
  writeFileSync(join(folder, 'index.mjs'), `export default { echo: ({ value }) => value ?? 'done' };\n`);
}

/** Toolbus on one bus, in front of a source of each kind, with the means to time it. */
export class Stand {
  readonly admin: Address;
  readonly client: Client;
  readonly group: ProcessGroup;
  readonly started: Started;
  readonly #bus: string;
  readonly #run: Run;
  readonly #figures: Figures;
  readonly #children: ChildProcess[] = [];

  static async start(contender: Contender, run: Run, figures: Figures): Promise<Stand> {
    const group = new ProcessGroup(mkdtempSync(join(run.scratch, `${contender.name}-`)));
    const port = await freePort();
    group.start(process.execPath, [WIDE_SERVER, '--port', String(port), '--scheme', 'remote']);
    (await group.until(() => Connection.open(port))).close();
    writePlugin(join(group.folder, 'tools/plugin'));
    const config = {
      mcpServers: {
        local: stdioEntry(),
        json: { type: 'http', url: `http://${HOST}:${port}/` },
        stream: { type: 'http', url: `http://${HOST}:${port}/stream` },
      },
      // Not every kernel lets a sandbox be made inside the run's own namespace. Its pipe is the same without one.
      toolGroups: { whitelist: [{ name: 'plugin', trusted: true }] },
    };
    const started = await contender.start({ group, flags: [], profile: run.profile, config });
    const stand = new Stand(contender.name, group, started, run, figures);
    for (const source of ['local', 'json', 'stream', 'plugin'])
      await group.until(() => checked(call(stand.client, `${source}_echo`)));
    return stand;
  }

  private constructor(bus: string, group: ProcessGroup, started: Started, run: Run, figures: Figures) {
    this.#bus = bus;
    this.#run = run;
    this.#figures = figures;
    this.group = group;
    this.started = started;
    this.admin = started.endpoint;
    this.client = modernClient(this.admin);
  }

  get url(): string {
    return `http://${HOST}:${this.admin.port}`;
  }

  /** The admin's. */
  get key(): string {
    return this.admin.headers.authorization?.split(' ')[1] ?? '';
  }

  /** A client of the running gateway for each way in, by name. */
  async waysIn(): Promise<Map<string, Client>> {
    return new Map([
      ['modern HTTP', this.client],
      ['legacy HTTP', await legacyClient(this.admin)],
      ['/sse', await sseClient(this.admin)],
      ['the shim', await this.#overStdio([TOOLBUS, 'stdio'], this.#clientVariables())],
    ]);
  }

  /** On the embedded bus this is a second gateway, with the same config and a state of its own. */
  serveStdio(): Promise<Client> {
    const { args = [], env = {} } = this.started.front ?? {};
    const own = ['--stdio', '--data-dir', join(this.group.folder, 'stdio'), '--log-level', 'error'];
    return this.#overStdio([...args, ...own], env);
  }

  /** Returns what the command prints. */
  async cli(args: readonly string[], input = ''): Promise<string> {
    const options = { env: this.#clientVariables(), maxBuffer: Infinity };
    const running = promisify(execFile)(process.execPath, [TOOLBUS, ...args], options);
    running.child.stdin?.end(input);
    return (await running).stdout;
  }

  record(what: string, scale: Scale, size: number, ...samples: number[]): void {
    this.#figures.add(this.#bus, what, scale, size, samples);
  }

  /** Runs the operation once for each round, and on while its time lasts. */
  async time(what: string, scale: Scale, size: number, operation: Operation): Promise<void> {
    const end = performance.now() + this.#run.seconds * 1000 * SHARE_OF_TURN;
    const samples: number[] = [];
    while (samples.length < this.#run.rounds || performance.now() < end)
      samples.push(await timeOnce(operation));
    this.record(what, scale, size, ...samples);
  }

  /** For what is so quick that compiling, or the garbage of the step before, would hide it. */
  async timeWarm(what: string, scale: Scale, size: number, operation: Operation): Promise<void> {
    const end = performance.now() + WARM_UP_MS;
    for (let calls = 0; calls < WARM_UP_CALLS && performance.now() < end; calls++) await checked(operation);
    await this.time(what, scale, size, operation);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    const running = this.#children.filter((child) => child.kill());
    await Promise.all(running.map((child) => once(child, 'exit')));
    await this.group.stop();
  }

  #clientVariables(): NodeJS.ProcessEnv {
    return { TOOLBUS_URL: this.url, TOOLBUS_KEY: this.key };
  }

  #overStdio(args: readonly string[], variables: NodeJS.ProcessEnv): Promise<Client> {
    const child = spawn(process.execPath, args, {
      cwd: this.group.folder,
      env: { PATH: process.env.PATH, HOME: this.group.folder, ...variables },
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    this.#children.push(child);
    return stdioClient(child);
  }
}

export async function timeOnce(operation: Operation): Promise<number> {
  const start = performance.now();
  const check = await operation();
  const ms = performance.now() - start;
  check();
  return ms;
}
