import {
  type ChildProcessWithoutNullStreams,
  execFileSync,
  spawn,
  type SpawnOptions,
} from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Removed when the test ends, after whatever the test went on to start. */
export function tempFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'toolbus-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** A process that lives no longer than its test. */
export class TestProcess {
  readonly child: ChildProcessWithoutNullStreams;
  readonly exited: Promise<number | null>;
  stdout = '';
  stderr = '';

  constructor(command: string, args: readonly string[], options: Pick<SpawnOptions, 'cwd' | 'env'> = {}) {
    this.child = spawn(command, args, options);
    this.child.stdout.setEncoding('utf8').on('data', (text: string) => (this.stdout += text));
    this.child.stderr.setEncoding('utf8').on('data', (text: string) => (this.stderr += text));
    this.child.on('error', (error) => (this.stderr += error.message));
    this.child.stdin.on('error', () => {});
    this.exited = new Promise((resolve) => this.child.once('close', resolve));
    onTestFinished(async () => {
      await this.stop('SIGKILL');
    });
  }

  /** Resolves with the first match in its output, and fails with all of that if it exits first. */
  printed(pattern: RegExp): Promise<RegExpExecArray> {
    return new Promise((resolve, reject) => {
      const streams = [this.child.stdout, this.child.stderr];
      const look = (): void => {
        const match = pattern.exec(this.stdout) ?? pattern.exec(this.stderr);
        if (!match) return;
        for (const stream of streams) stream.off('data', look);
        resolve(match);
      };
      for (const stream of streams) stream.on('data', look);
      look();
      void this.exited.then(() =>
        reject(new Error(`It exited without printing ${pattern}:\n${this.stdout}${this.stderr}`)),
      );
    });
  }

  /** Resolves with its exit code. */
  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    this.child.kill(signal);
    return this.exited;
  }
}

/** The live processes whose command line has this text, which a test makes unique to those that it caused. */
export function processesWith(marker: string): number[] {
  return execFileSync('ps', ['-axww', '-o', 'pid=,stat=,args='], { encoding: 'utf8', maxBuffer: 2 ** 26 })
    .split('\n')
    .filter((line) => line.includes(marker) && !/^\s*\d+\s+Z/.test(line))
    .map((line) => Number.parseInt(line));
}
