import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { constants } from 'node:os';
import { Duplex, type Readable, type Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { within } from '@toolbus/async';
import { hasCode, messageOf } from '@toolbus/contracts';
import { INFO_DESCRIPTOR } from '@toolbus/sandbox';
import { LinkError } from '../links/link.ts';
import { MARKER, Reaper } from './reaper.ts';

const GRACE_AFTER_END_OF_INPUT_MS = 300;
const GRACE_AFTER_SIGTERM_MS = 1000;
const LAST_OUTPUT_MS = 100;

export interface Launch {
  readonly command: string;
  readonly args: readonly string[];
  readonly env: Record<string, string>;
  readonly cwd: string;
  /** Messages go over descriptor 3, so that nothing the child prints can be taken for one. */
  readonly ownChannel?: boolean;
  /** The command is bubblewrap, and what matters is the program inside. */
  readonly isSandbox?: boolean;
}

export interface Child {
  readonly pid: number;
  /** The first process in its sandbox, which leads the group of all that are in there. */
  readonly sandboxInit: Promise<number | undefined>;
  readonly input: Writable;
  readonly output: Readable;
  readonly diagnostics: readonly Readable[];
  /** Resolves with the cause, once it and all its descendants have been ended. */
  readonly ended: Promise<string>;
  readonly stop: () => Promise<void>;
  readonly kill: () => void;
}

/** Checked first, as the system reports a wrong folder and a missing command alike. */
function checkFolder(cwd: string): void {
  const found = statSync(cwd, { throwIfNoEntry: false });
  if (found?.isDirectory()) return;
  throw new LinkError(
    `its working folder ${cwd} ${found ? 'is not a folder' : 'does not exist'}. Correct "cwd"`,
  );
}

function spawnFailure(error: unknown, { command }: Launch): LinkError {
  if (hasCode(error, 'EACCES'))
    return new LinkError(`command "${command}" is not executable. Check its permissions`);
  if (!hasCode(error, 'ENOENT')) return new LinkError(messageOf(error));
  const where = command.includes('/') ? '' : ' on PATH';
  const remedy = /\s/.test(command)
    ? 'Give its arguments apart, in "args"'
    : 'Install it, or give its full path';
  return new LinkError(`command "${command}" was not found${where}. ${remedy}`);
}

function signalGroup(group: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-group, signal);
  } catch {
    // Nobody is left in it.
  }
}

function causeOfExit({ exitCode, signalCode }: ChildProcess, { isSandbox }: Launch): string {
  // Bubblewrap reports a signal as a shell does.
  const inside = Object.entries(constants.signals).find(
    ([, number]) => isSandbox && exitCode === 128 + number,
  );
  const signal = signalCode ?? inside?.[0];
  return signal ? `it was killed by ${signal}` : `it exited with code ${exitCode}`;
}

function stdioFor({ ownChannel, isSandbox }: Launch): ('pipe' | 'ignore')[] {
  const stdio: ('pipe' | 'ignore')[] = ownChannel
    ? ['ignore', 'pipe', 'pipe', 'pipe']
    : ['pipe', 'pipe', 'pipe', 'ignore'];
  if (isSandbox) stdio[INFO_DESCRIPTOR] = 'pipe';
  return stdio;
}

async function readSandboxInit(info: unknown): Promise<number | undefined> {
  const report = info instanceof Duplex ? await text(info).catch(() => '') : '';
  return Number(/"child-pid": *(\d+)/.exec(report)?.[1]) || undefined;
}

/** Starts each child as the leader of a process group, and leaves none of them behind. */
export class Children {
  #reaper: Reaper | undefined;

  async start(launch: Launch): Promise<Child> {
    checkFolder(launch.cwd);
    const reaper = (this.#reaper ??= new Reaper());
    const marker = reaper.newMarker();
    const child = spawn(launch.command, launch.args, {
      cwd: launch.cwd,
      env: { ...launch.env, [MARKER]: marker },
      detached: true,
      stdio: stdioFor(launch),
    });
    const { pid, stdin, stdout, stderr } = child;
    if (pid === undefined || !stdout || !stderr) throw spawnFailure((await once(child, 'error'))[0], launch);
    reaper.adopt(pid);
    const sandboxInit = readSandboxInit(child.stdio[INFO_DESCRIPTOR]);

    const channel = child.stdio[3] instanceof Duplex ? child.stdio[3] : undefined;
    const input = channel ?? stdin;
    if (!input) throw new Error('The child has no input.');
    // A broken pipe shows as an exit a moment later.
    input.on('error', () => {});

    const closed = new Promise((resolve) => child.once('close', resolve));
    const exited = new Promise<true>((resolve) => child.once('exit', () => resolve(true)));
    const ended = exited.then(async () => {
      signalGroup(pid, 'SIGKILL');
      reaper.release(pid, marker);
      await within(LAST_OUTPUT_MS, closed);
      for (const stream of child.stdio) stream?.destroy();
      return causeOfExit(child, launch);
    });

    async function stop(): Promise<void> {
      input?.end();
      if (pid !== undefined && !(await within(GRACE_AFTER_END_OF_INPUT_MS, exited))) {
        // Bubblewrap itself would die of it, and take the program along with no time to clean up.
        signalGroup((await sandboxInit) ?? pid, 'SIGTERM');
        if (!(await within(GRACE_AFTER_SIGTERM_MS, exited))) signalGroup(pid, 'SIGKILL');
      }
      await ended;
    }

    const output = channel ?? stdout;
    // A child that closes its output can never answer again.
    output.once('end', () => void stop());
    return {
      pid,
      sandboxInit,
      input,
      output,
      diagnostics: channel ? [stdout, stderr] : [stderr],
      ended,
      stop,
      kill: () => signalGroup(pid, 'SIGKILL'),
    };
  }

  async close(): Promise<void> {
    await this.#reaper?.close();
  }
}
