import { readFileSync } from 'node:fs';
import type { Child } from './children.ts';

const POLL_MS = 100;

/** Empty once the process is gone, and where there is no /proc. */
function read(path: string): string {
  try {
    return readFileSync(path, 'latin1');
  } catch {
    return '';
  }
}

/** What a process and its descendants hold of their own, in KiB. Reserved address space does not count, as V8 takes gigabytes. */
function residentKiB(pid: number | string): number {
  const own = Number(/RssAnon:\s*(\d+)/.exec(read(`/proc/${pid}/status`))?.[1] ?? 0);
  const children = read(`/proc/${pid}/task/${pid}/children`).split(' ').filter(Boolean);
  return children.reduce((sum, child) => sum + residentKiB(child), own);
}

/** Kills the child when it passes the limit, after `onExceeded`. */
export function limitMemory(child: Child, megabytes: number, onExceeded: () => void): void {
  const timer = setInterval(() => {
    if (residentKiB(child.pid) <= megabytes * 1024) return;
    onExceeded();
    child.kill();
  }, POLL_MS).unref();
  void child.ended.then(() => clearInterval(timer));
}
