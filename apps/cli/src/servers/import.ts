import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { readText } from '@toolbus/config-files';
import { hintsFor, type ImportPlan, planImport, projectFolderOf } from '@toolbus/config-files/import';
import { ErrorCode, hasCode, messageOf } from '@toolbus/contracts';
import { AdminClient } from '../admin-client.ts';
import type { ImportOptions } from '../commands/servers.ts';
import { isOnThisMachine, sameGateway } from '../gateway-address.ts';
import { ExitCode, paint, plain, report } from '../output.ts';
import { getServers, postServer } from './requests.ts';

/** These concern one entry. Any other failure would meet the next entry just the same. */
const REFUSALS = [ErrorCode.Conflict, ErrorCode.Invalid, ErrorCode.TooLarge];

async function readPlan(path: string, options: ImportOptions, gateway: URL): Promise<ImportPlan> {
  const isPiped = path === '-';
  const file = isPiped ? 'standard input' : resolve(path);
  const project = isPiped ? process.cwd() : projectFolderOf(file);
  const isLocal = isOnThisMachine(gateway);
  return planImport(await readText(file, isPiped ? process.stdin : undefined), {
    file,
    folder: isLocal ? resolve(options.folder ?? project) : options.folder,
    home: isLocal ? homedir() : undefined,
    isGateway: (url) => sameGateway(url, gateway),
  });
}

export async function importServers(path: string, options: ImportOptions): Promise<void> {
  const admin = await AdminClient.find(options);
  const { servers, skipped } = await readPlan(path, options, admin.url);
  const taken = new Set((await getServers(admin)).map(({ name }) => name));
  const accepted: ImportPlan['servers'] = [];
  for (const server of servers) {
    const { name } = server.entry;
    if (taken.has(name)) {
      skipped.push({ name, reason: 'A server of that name is already registered.' });
      continue;
    }
    try {
      if (!options.dryRun) await postServer(admin, server.entry);
      accepted.push(server);
    } catch (error) {
      if (!REFUSALS.some((code) => hasCode(error, code))) throw error;
      skipped.push({ name, reason: messageOf(error) });
    }
  }

  const added = accepted.map(({ entry: { name, type, enabled }, notes }) => ({ name, type, enabled, notes }));
  const hints = hintsFor(accepted.map(({ entry }) => entry));
  const verb = options.dryRun ? 'Would add' : 'Added';
  report(options, { added, skipped, hints }, [
    ...added.flatMap(({ name, type, enabled, notes }) => [
      `${paint('green', verb)} "${plain(name)}" (${type}${enabled ? '' : ', disabled'}).`,
      ...notes.map((note) => `  ${plain(note)}`),
    ]),
    ...skipped.map(({ name, reason }) => `${paint('yellow', 'Skipped')} "${plain(name)}". ${plain(reason)}`),
    `${verb} ${added.length}, skipped ${skipped.length}.`,
    ...hints,
  ]);
  if (skipped.length > 0) process.exitCode = ExitCode.Partial;
}
