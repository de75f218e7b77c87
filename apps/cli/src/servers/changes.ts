import { pause } from '@toolbus/async';
import { ShownServer, type SourceStatus } from '@toolbus/contracts';
import * as z from 'zod';
import { AdminClient } from '../admin-client.ts';
import type { ServersOptions } from '../commands/servers.ts';
import { ExitCode, plain, report } from '../output.ts';
import { getStatuses, serverPath } from './requests.ts';

const POLL_MS = 100;

/** It stays pending for ever where there is no host, so the wait has an end. */
async function firstOutcome(
  admin: AdminClient,
  { name, timeouts }: ShownServer,
): Promise<SourceStatus | undefined> {
  for (const deadline = performance.now() + (timeouts.startSeconds + 5) * 1000; ; await pause(POLL_MS)) {
    const status = (await getStatuses(admin)).get(name);
    if (status?.status !== 'pending' || performance.now() > deadline) return status;
  }
}

/** Says what was done to a server and, with --wait, what came of it. */
export async function reportChange(
  admin: AdminClient,
  done: string,
  server: ShownServer,
  options: ServersOptions,
): Promise<void> {
  const headline = plain(`${done} "${server.name}".`);
  const outcome = options.wait && (await firstOutcome(admin, server));
  if (!outcome) return report(options, server, [headline]);
  const { status, errorMessage } = outcome;
  report(options, { ...server, ...outcome }, [headline, plain(errorMessage ?? `It is ${status}.`)]);
  if (status !== 'connected') process.exitCode = ExitCode.Partial;
}

const setEnabled =
  (enabled: boolean) =>
  async (name: string, options: ServersOptions): Promise<void> => {
    const admin = await AdminClient.find(options);
    const server = await admin.request('PATCH', serverPath(name), ShownServer, { enabled });
    await reportChange(admin, enabled ? 'Enabled' : 'Disabled', server, options);
  };

export const enable = setEnabled(true);
export const disable = setEnabled(false);

export async function remove(name: string, options: ServersOptions): Promise<void> {
  await (await AdminClient.find(options)).request('DELETE', serverPath(name), z.undefined());
  report(options, { name, removed: true }, [plain(`Removed "${name}".`)]);
}

export async function reconnect(name: string, options: ServersOptions): Promise<void> {
  await (await AdminClient.find(options)).request('POST', `${serverPath(name)}/reconnect`, z.object({}));
  report(options, { name, reconnecting: true }, [plain(`Reconnecting "${name}".`)]);
}
