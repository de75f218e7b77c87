import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';

export const HOST = '127.0.0.1';

const START_MS = 30_000;
const STOP_MS = 15_000;
const POLL_MS = 5;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = z.object({ port: z.number() }).parse(server.address());
  await once(server.close(), 'close');
  return port;
}

const hasEnded = (child: ChildProcess): boolean => child.exitCode !== null || child.signalCode !== null;

export function residentMiB(children: readonly ChildProcess[]): number {
  const pids = children.map(({ pid }) => pid).join(',');
  const kibs = execFileSync('ps', ['-o', 'rss=', '-p', pids], { encoding: 'utf8' }).trim().split(/\s+/);
  return kibs.reduce((sum, kib) => sum + Number(kib), 0) / 1024;
}

/** The sum of the most that each has ever had resident. Linux only. */
export const peakMiB = (children: readonly ChildProcess[]): number =>
  children
    .map(({ pid }) => /^VmHWM:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1])
    .reduce((sum, kib) => sum + Number(kib), 0) / 1024;

/** Lowers each one's peak to what it has now. */
export function forgetPeaks(children: readonly ChildProcess[]): void {
  for (const { pid } of children) writeFileSync(`/proc/${pid}/clear_refs`, '5');
}

/** The processes of one launch, with a folder for their state and their log. */
export class ProcessGroup {
  readonly folder: string;
  readonly #log: string;
  readonly #children: ChildProcess[] = [];

  constructor(folder: string) {
    this.folder = folder;
    this.#log = join(folder, 'log');
  }

  start(command: string, args: readonly string[], variables: NodeJS.ProcessEnv = {}): ChildProcess {
    const inherited = Object.entries(process.env).filter(([name]) => !/^(TOOLBUS|MCP_PROXY)_/.test(name));
    // A file, as reading a pipe would be work for the load generator.
    const log = openSync(this.#log, 'a');
    const child = spawn(command, args, {
      cwd: this.folder,
      env: { ...Object.fromEntries(inherited), ...variables },
      // supergateway exits when its input ends.
      stdio: ['pipe', log, log],
    });
    closeSync(log);
    this.#children.push(child);
    const kill = (): void => void child.kill();
    process.once('exit', kill).setMaxListeners(0);
    child.once('exit', () => process.off('exit', kill));
    return child;
  }

  /** Repeats the attempt until it succeeds, unless a process ends or the start takes too long. */
  async until<Value>(attempt: () => Promise<Value>): Promise<Value> {
    const deadline = performance.now() + START_MS;
    for (;;) {
      try {
        return await attempt();
      } catch (cause) {
        if (this.#children.some(hasEnded) || performance.now() > deadline)
          throw new Error(`It did not start:\n${readFileSync(this.#log, 'utf8').slice(-2000)}`, { cause });
        await sleep(POLL_MS);
      }
    }
  }

  /** Last first, and gently: a CPU profile is written only on a clean exit. */
  async stop(): Promise<void> {
    for (const child of this.#children.toReversed()) {
      if (hasEnded(child)) continue;
      const timer = setTimeout(() => child.kill('SIGKILL'), STOP_MS);
      child.kill();
      await once(child, 'exit');
      clearTimeout(timer);
    }
  }
}
