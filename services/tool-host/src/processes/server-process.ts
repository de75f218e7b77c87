import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Permissions, StdioEntry } from '@toolbus/contracts';
import { resolvePermissions } from '@toolbus/plugin-groups';
import { ownFolder } from '@toolbus/user-files';
import type { Loan } from '../credentials/loan.ts';
import type { Host } from '../host.ts';
import { LinkError } from '../links/link.ts';
import { expandValues, expandVariables, grantedVariables } from '../variables.ts';
import type { Child } from './children.ts';
import { makeInstanceFolders, serverEnvironment } from './environment.ts';

const USER_FILES = 'userFiles';

/** The instance that only lists tools gets an empty folder of its own in place of a user's. */
async function userFilesFor(
  entry: StdioEntry,
  host: Host,
  user: string | undefined,
  home: string,
): Promise<string | undefined> {
  if (!JSON.stringify(entry).includes(`\${${USER_FILES}}`)) return undefined;
  if (entry.instances !== 'per-user')
    throw new LinkError(`\${${USER_FILES}} is one user's folder. Set "instances" to "per-user"`);
  return user === undefined ? home : ownFolder(host.volume(), user);
}

/** The script that an interpreter is told to run needs no grant of its own. */
function withScript(permissions: Permissions, cwd: string, args: readonly string[]): Permissions {
  const script = resolve(cwd, args.find((argument) => !argument.startsWith('-')) ?? '.');
  const isFile = existsSync(script) && statSync(script).isFile();
  return isFile ? { ...permissions, read: [...permissions.read, script] } : permissions;
}

const withConfinementHint = (cause: string): string =>
  cause.startsWith('it exited')
    ? `${cause} in its sandbox (it needs "permissions.read" for its own packages too)`
    : cause;

/** Relative paths in the entry start at `folder`. */
export async function startServerProcess(
  entry: StdioEntry,
  folder: string,
  host: Host,
  { user, secrets }: Pick<Loan, 'user' | 'secrets'>,
  onRefusal: (reason: string) => void,
): Promise<Child> {
  const folders = await makeInstanceFolders(host.dataDir, entry.name, entry.permissions !== undefined, user);
  const userFiles = await userFilesFor(entry, host, user, folders.home);
  const given = new Map(userFiles === undefined ? [] : [[USER_FILES, userFiles]]);
  const expand = (text: string): string => expandVariables(text, given);

  const args = (entry.args ?? []).map(expand);
  const cwd = resolve(folder, expand(entry.cwd ?? '.'));
  const asked = entry.permissions && {
    ...entry.permissions,
    read: entry.permissions.read.map(expand),
    write: entry.permissions.write.map(expand),
  };
  const permissions = asked && withScript(resolvePermissions(asked, folder), cwd, args);
  const env = {
    ...serverEnvironment(folders, permissions !== undefined),
    ...grantedVariables(permissions),
    ...expandValues(entry.env, given),
    ...secrets,
  };
  const own = [folders.home, ...given.values()].map((path) => ({ path, writable: true }));
  const child = await host.launcher.start(
    { command: expand(entry.command), args, env, cwd },
    { permissions, own, onRefusal },
  );
  return permissions ? { ...child, ended: child.ended.then(withConfinementHint) } : child;
}
