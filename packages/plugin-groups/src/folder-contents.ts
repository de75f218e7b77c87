import { createHash } from 'node:crypto';
import { constants, createReadStream, type Stats } from 'node:fs';
import { copyFile, lstat, mkdir, readdir, readlink, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { ErrorCode, MiB, ToolbusError } from '@toolbus/contracts';
import { digest } from '@toolbus/secrets';

const MAX_FILES = 50_000;
const MAX_BYTES = 1024 * MiB;

/** Kept by other programs, and different on every machine. */
const IGNORED = new Set(['.git', '.DS_Store']);

interface Found {
  readonly path: string;
  readonly stats: Stats;
}

/** Each folder before what it holds, in an order that is the same everywhere. Links are not followed. */
async function walk(folder: string, skip: (path: string) => boolean): Promise<Found[]> {
  let [files, bytes] = [0, 0];
  async function below(parent: string): Promise<Found[]> {
    const names = (await readdir(join(folder, parent))).filter((name) => !IGNORED.has(name)).toSorted();
    const paths = names.map((name) => join(parent, name)).filter((path) => !skip(path));
    const found = await Promise.all(
      paths.map(async (path) => {
        const stats = await lstat(join(folder, path));
        if (++files > MAX_FILES || (bytes += stats.size) > MAX_BYTES) {
          throw new ToolbusError(
            ErrorCode.TooLarge,
            `${folder} holds over ${MAX_FILES} files or ${MAX_BYTES / MiB} MiB, which is the limit for a group.`,
          );
        }
        return [{ path, stats }, ...(stats.isDirectory() ? await below(path) : [])];
      }),
    );
    return found.flat();
  }
  return below('');
}

/** Changes when the folder does, and is cheap enough to poll: of installed packages it looks only at the top level. */
export async function stampOf(folder: string, dataPaths: readonly string[]): Promise<string> {
  const found = await walk(
    folder,
    (path) => dataPaths.includes(path) || /(^|\/)node_modules\/[^/]+\//.test(path),
  );
  const isOwnFolder = ({ path, stats }: Found): boolean =>
    stats.isDirectory() && !path.includes('node_modules');
  return digest(
    found
      .map((each) =>
        isOwnFolder(each) ? each.path : `${each.path} ${each.stats.size} ${each.stats.ctimeMs}`,
      )
      .join('\n'),
  );
}

/** Of the names and contents of its files, and the targets of its links. */
export async function hashOf(folder: string, dataPaths: readonly string[]): Promise<string> {
  const lines: string[] = [];
  for (const { path, stats } of await walk(folder, (candidate) => dataPaths.includes(candidate))) {
    if (stats.isSymbolicLink())
      lines.push(JSON.stringify([path, 'link', await readlink(join(folder, path))]));
    if (!stats.isFile()) continue;
    const hash = createHash('sha256');
    await pipeline(createReadStream(join(folder, path)), hash);
    lines.push(JSON.stringify([path, 'file', hash.digest('hex')]));
  }
  return `sha256:${digest(lines.join('\n'))}`;
}

export async function copyFolder(folder: string, copy: string, dataPaths: readonly string[]): Promise<void> {
  await mkdir(copy, { recursive: true, mode: 0o700 });
  for (const { path, stats } of await walk(folder, (candidate) => dataPaths.includes(candidate))) {
    const [from, to] = [join(folder, path), join(copy, path)];
    if (stats.isDirectory()) await mkdir(to);
    else if (stats.isSymbolicLink()) await symlink(await readlink(from), to);
    else if (stats.isFile()) await copyFile(from, to, constants.COPYFILE_FICLONE);
  }
}
