import { mkdir, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { type FileSettings, hasCode } from '@toolbus/contracts';

export const CACHE = 'crawl_cache';

/** Never the data folder itself, so that sharing the volume does not share the gateway's secrets. */
export const volumeOf = (dataDir: string, settings?: FileSettings): string =>
  settings?.directory ?? join(dataDir, 'files');

export const folderOf = (volume: string, user: string): string => join(volume, CACHE, user);

/**
 * Creates and returns the folder that `${userFiles}` stands for. It holds one user's files, and a link
 * `crawl_cache/<user>` back to itself, so that a path which is relative to the volume also opens from here.
 */
export async function ownFolder(volume: string, user: string): Promise<string> {
  const folder = folderOf(volume, user);
  await mkdir(join(folder, CACHE), { recursive: true, mode: 0o700 });
  await symlink('..', folderOf(folder, user)).catch((error: unknown) => {
    if (!hasCode(error, 'EEXIST')) throw error;
  });
  return folder;
}
