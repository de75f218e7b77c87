import { lstat, realpath } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';

/** @typedef {Record<'read' | 'write' | 'except', readonly string[]>} Folders */

/**
 * Where a path leads, also if its last steps do not exist yet.
 * @param {string} path
 * @returns {Promise<string>}
 */
async function realLocation(path) {
  // A link that leads nowhere exists, and fails here: writing through it would create its target.
  const exists = await lstat(path).catch(() => undefined);
  return exists ? realpath(path) : join(await realLocation(dirname(path)), basename(path));
}

/**
 * @param {string} path A real location.
 * @param {readonly string[]} folders
 */
export async function isInAny(path, folders) {
  const real = await Promise.all(folders.map(realLocation));
  return real.some(
    (folder) => path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep),
  );
}

/** @param {Folders} folders */
export function readable({ read, write }) {
  if (read.length + write.length > 0) return [...new Set([...write, ...read])];
  throw new Error('FileTools has no folders. Give its whitelist entry "permissions" with "read" or "write".');
}

/**
 * Where relative paths start: the one folder, or the nearest that holds them all.
 * @param {string[]} folders
 */
function commonFolder(folders) {
  let common = folders[0] ?? sep;
  while (common !== sep && !folders.every((folder) => `${folder}${sep}`.startsWith(common + sep)))
    common = dirname(common);
  return common;
}

/**
 * Checked here as well as by the sandbox, which this group runs without where there is none.
 * @param {string} path
 * @param {Folders} folders
 * @param {'read' | 'write'} use
 */
export async function locate(path, folders, use) {
  const allowed = use === 'write' ? folders.write : readable(folders);
  const real = await realLocation(resolve(commonFolder(readable(folders)), path)).catch(() => undefined);
  if (real !== undefined && (await isInAny(real, allowed)) && !(await isInAny(real, folders.except)))
    return real;
  throw new Error(
    `${path} is outside the folders that FileTools may ${use}: ${allowed.join(', ') || 'none'}.`,
  );
}
