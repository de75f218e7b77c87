import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { JsonDocument, readText } from '@toolbus/config-files';
import { ErrorCode, type GroupEntry, Manifest, type Permissions, ToolbusError } from '@toolbus/contracts';

export interface GroupFolders {
  /** `toolGroups.directory`. */
  readonly directory: string;
  readonly bundled: string;
  /** Where relative paths in the whitelist start. */
  readonly configFolder: string;
}

export interface Group {
  readonly folder: string;
  readonly manifest: Manifest;
  /** The manifest's and the whitelist's together, with absolute paths. */
  readonly permissions: Permissions;
  /** What it writes inside its own folder, by relative path. That is data, and no part of its version. */
  readonly dataPaths: readonly string[];
}

/** A folder of the team's own takes the place of a bundled one. */
export const folderOf = (name: string, { directory, bundled }: GroupFolders): string =>
  [directory, bundled].map((parent) => join(parent, name)).find(existsSync) ?? join(directory, name);

export function resolvePermissions({ read, write, ...rest }: Permissions, base: string): Permissions {
  const absolute = (path: string): string => resolve(base, path.replace(/^~(?=\/|$)/, homedir()));
  return { ...rest, read: read.map(absolute), write: write.map(absolute) };
}

const isBelow = (path: string): boolean => path !== '..' && !path.startsWith('../');

/** Reads a group without running any of it. `from` is a copy of the folder to read in its place. */
export async function readGroup(
  folder: string,
  entry: GroupEntry | undefined,
  configFolder: string,
  from = folder,
): Promise<Group> {
  if (!existsSync(folder)) {
    throw new ToolbusError(
      ErrorCode.NotFound,
      `${folder} does not exist. Create it with "toolbus plugins new", or correct the whitelist.`,
    );
  }
  const document = new JsonDocument(
    join(folder, 'manifest.json'),
    await readText(join(from, 'manifest.json')),
  );
  const manifest = document.validate(Manifest);

  const entryFile = await realpath(resolve(from, manifest.entry)).catch(() => undefined);
  const entryPath = relative(
    await realpath(from),
    entryFile ?? resolve(await realpath(from), manifest.entry),
  );
  if (!isBelow(entryPath))
    throw document.errorAt(
      ['entry'],
      `"entry" points outside the group's folder: ${manifest.entry}. Move that file into it.`,
    );
  if (entryFile === undefined)
    throw document.errorAt(['entry'], `"entry" names ${manifest.entry}, which does not exist.`);

  const own = resolvePermissions(manifest.permissions, folder);
  for (const path of [...own.read, ...own.write].filter((each) => isBelow(relative(folder, each)))) {
    const real = await realpath(path).catch(() => undefined);
    // Or a manifest that seems to ask for nothing but its own "data" could be given any folder.
    if (real !== undefined && !isBelow(relative(await realpath(folder), real))) {
      throw document.errorAt(['permissions'], `${path} is a link to ${real}. Name that path itself.`);
    }
  }
  const added = entry && resolvePermissions(entry.permissions, configFolder);
  const both = (kind: keyof Permissions): string[] => [...new Set([...own[kind], ...(added?.[kind] ?? [])])];
  const permissions = {
    read: both('read'),
    write: both('write'),
    network: both('network'),
    env: both('env'),
  };

  const dataPaths = permissions.write.map((path) => relative(folder, path)).filter(isBelow);
  if (
    dataPaths.some((path) => path === '' || path === 'manifest.json' || isBelow(relative(path, entryPath)))
  ) {
    throw document.errorAt(
      ['permissions', 'write'],
      'a group may not write its own manifest or code. Name a folder such as "data".',
    );
  }
  return { folder, manifest: { ...manifest, entry: entryPath }, permissions, dataPaths };
}
