import * as z from 'zod';
import { AdminClient } from '../admin-client.ts';
import type { ServersOptions } from '../commands/servers.ts';
import { plain, printJson } from '../output.ts';
import { getServers } from './requests.ts';

export async function exportServers(options: ServersOptions & { readonly secrets?: boolean }): Promise<void> {
  const admin = await AdminClient.find(options);
  printJson(
    await admin.request(
      'GET',
      `/export?secrets=${options.secrets === true}`,
      z.record(z.string(), z.unknown()),
    ),
  );
  for (const server of await getServers(admin)) {
    if (server.enabled && server.type === 'stdio' && server.cwd !== undefined)
      console.error(plain(`"${server.name}" runs in ${server.cwd}, which this format has no place for.`));
  }
}
