import { isUtf8 } from 'node:buffer';
import { randomUUID } from 'node:crypto';
import { appendFile, mkdir, readdir, readFile, rename, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { isInAny, locate, readable } from './paths.mjs';

/** @typedef {{ folders: import('./paths.mjs').Folders, signal: AbortSignal }} Context */

const MAX_BYTES = 16 * 1024 * 1024;
const MAX_SHOWN_LINE = 300;

/** @param {string} path */
async function readText(path) {
  const stats = await stat(path);
  if (!stats.isFile()) throw new Error(`${path} is not a file.`);
  if (stats.size > MAX_BYTES) throw new Error(`${path} is larger than 16 MiB, which is the limit.`);
  const bytes = await readFile(path);
  if (!isUtf8(bytes) || bytes.includes(0)) throw new Error(`${path} is not UTF-8 text.`);
  return bytes.toString();
}

/**
 * @param {string} path
 * @param {Context} context
 * @returns {AsyncGenerator<string>}
 */
async function* filesBelow(path, context) {
  context.signal.throwIfAborted();
  if (await isInAny(path, context.folders.except)) return;
  if (!(await stat(path)).isDirectory()) return yield path;
  for (const entry of await readdir(path, { withFileTypes: true }).catch(() => [])) {
    if ((entry.isFile() || entry.isDirectory()) && entry.name !== '.git')
      yield* filesBelow(join(path, entry.name), context);
  }
}

export default {
  /** @param {{ path?: string }} args @param {Context} context */
  async List({ path }, { folders }) {
    if (path === undefined) {
      return readable(folders)
        .map((folder) => (folders.write.includes(folder) ? folder : `${folder} (read only)`))
        .join('\n');
    }
    const entries = await readdir(await locate(path, folders, 'read'), { withFileTypes: true });
    return entries.map((entry) => entry.name + (entry.isDirectory() ? '/' : '')).join('\n') || '(empty)';
  },

  /** @param {{ path: string, fromLine: number, lines?: number }} args @param {Context} context */
  async Read({ path, fromLine, lines = Infinity }, { folders }) {
    const text = await readText(await locate(path, folders, 'read'));
    return text
      .split(/(?<=\n)/)
      .slice(fromLine - 1, fromLine - 1 + lines)
      .join('');
  },

  /** @param {{ text: string, path?: string, limit: number }} args @param {Context} context */
  async Search({ text, path, limit }, context) {
    const matches = (/** @type {string} */ candidate) =>
      candidate.normalize().toLowerCase().includes(text.normalize().toLowerCase());
    /** @type {Set<string>} */
    const found = new Set();
    for (const start of path === undefined ? readable(context.folders) : [path]) {
      for await (const file of filesBelow(await locate(start, context.folders, 'read'), context)) {
        if (matches(basename(file))) found.add(file);
        const content = await readText(file).catch(() => '');
        for (const [index, line] of (matches(content) ? content.split(/\r?\n/) : []).entries()) {
          if (matches(line)) found.add(`${file}:${index + 1}: ${line.trim().slice(0, MAX_SHOWN_LINE)}`);
        }
        if (found.size > limit)
          return [...[...found].slice(0, limit), `(stopped at ${limit}; there are more)`].join('\n');
      }
    }
    return [...found].join('\n') || '(nothing found)';
  },

  /** @param {{ path: string, text: string, ifExists: string }} args @param {Context} context */
  async Write({ path, text, ifExists }, { folders }) {
    const file = await locate(path, folders, 'write');
    const existing = await stat(file).catch(() => undefined);
    if (existing && !existing.isFile()) throw new Error(`${file} is not a file.`);
    if (existing && ifExists === 'fail')
      throw new Error(`${file} already exists. Set "ifExists" to "replace" or "append".`);
    await mkdir(dirname(file), { recursive: true });
    if (ifExists === 'append') {
      await appendFile(file, text);
    } else if (existing) {
      // By rename, so that a failed write leaves the old contents.
      const draft = join(dirname(file), `.${randomUUID()}`);
      await writeFile(draft, text, { mode: existing.mode });
      await rename(draft, file);
    } else {
      await writeFile(file, text, { flag: 'wx' });
    }
    return `Wrote ${Buffer.byteLength(text)} bytes to ${file}`;
  },
};
