import { link, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { ErrorCode, hasCode, ToolbusError } from '@toolbus/contracts';

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, 'EPERM');
  }
}

/** The process that holds the lock. Process ids come round again after a reboot, and at once in a container. */
async function holderOf(lock: string): Promise<number | undefined> {
  try {
    const [text, { mtimeMs }] = await Promise.all([readFile(lock, 'utf8'), stat(lock)]);
    const pid = Number(text);
    const isFromThisBoot = mtimeMs > Date.now() - uptime() * 1000;
    return pid > 0 && pid !== process.pid && isFromThisBoot && isRunning(pid) ? pid : undefined;
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return undefined;
    throw error;
  }
}

/** Keeps other processes out of the folder, and takes over at once from one that was killed. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const lock = join(folder, 'lock');
  // Linked into place, so that nobody ever reads a lock that has no id in it yet.
  const claim = `${lock}.${process.pid}`;
  await writeFile(claim, String(process.pid));
  try {
    for (;;) {
      try {
        await link(claim, lock);
        return () => rm(lock, { force: true });
      } catch (error) {
        if (!hasCode(error, 'EEXIST')) throw error;
      }
      const holder = await holderOf(lock);
      if (holder !== undefined) {
        throw new ToolbusError(
          ErrorCode.Conflict,
          `The data folder ${folder} is in use by process ${holder}. Stop that gateway, reach it with "toolbus stdio", or pick another folder with --data-dir.`,
        );
      }
      await rm(lock, { force: true });
    }
  } finally {
    await rm(claim);
  }
}
