import { readdir } from 'node:fs/promises';
import { ErrorCode, type GroupEntry, type GroupInfo, messageOf, ToolbusError } from '@toolbus/contracts';
import { hashOf } from './folder-contents.ts';
import { folderOf, type GroupFolders, readGroup } from './group.ts';

export function checkPin(folder: string, entry: GroupEntry | undefined, hash: string): void {
  if (entry?.hash === undefined || entry.hash === hash) return;
  throw new ToolbusError(
    ErrorCode.Conflict,
    `${folder} has changed since it was pinned: its hash is now ${hash}. Review the change, then put that hash in the whitelist.`,
  );
}

async function foldersIn(directory: string): Promise<string[]> {
  const entries = await readdir(directory, { withFileTypes: true }).catch(() => []);
  return entries
    .filter((entry) => !entry.isFile() && !/^(\.|node_modules$)/.test(entry.name))
    .map(({ name }) => name.normalize('NFC'));
}

async function describe(
  name: string,
  entry: GroupEntry | undefined,
  folders: GroupFolders,
): Promise<GroupInfo> {
  const folder = folderOf(name, folders);
  const info: GroupInfo = { name, folder, state: entry ? 'whitelisted' : 'not whitelisted' };
  try {
    const { manifest, permissions, dataPaths } = await readGroup(folder, entry, folders.configFolder);
    const hash = await hashOf(folder, dataPaths);
    Object.assign(info, {
      version: manifest.version,
      tools: manifest.tools.map((tool) => tool.name),
      permissions,
      hash,
    });
    checkPin(folder, entry, hash);
    return info;
  } catch (error) {
    return { ...info, state: 'broken', errorMessage: messageOf(error) };
  }
}

/** Every folder that is or could be a group, as far as its files tell. No code runs. */
export async function surveyGroups(
  whitelist: readonly GroupEntry[],
  folders: GroupFolders,
): Promise<GroupInfo[]> {
  const entries = new Map(whitelist.map((entry) => [entry.name, entry]));
  const names = new Set([
    ...entries.keys(),
    ...(await foldersIn(folders.directory)),
    ...(await foldersIn(folders.bundled)),
  ]);
  return Promise.all([...names].toSorted().map((name) => describe(name, entries.get(name), folders)));
}
