import { createInterface } from 'node:readline/promises';
import { text } from 'node:stream/consumers';
import { ChangedCredentials, CredentialsInfo } from '@toolbus/contracts';
import * as z from 'zod';
import { AdminClient } from '../admin-client.ts';
import type { ServersOptions } from '../commands/servers.ts';
import { ExitCode, plain, report } from '../output.ts';
import { table } from '../table.ts';
import { credentialsPath } from './requests.ts';

const secretPath = (name: string, slot: string): string =>
  `${credentialsPath(name)}/secrets/${encodeURIComponent(slot)}`;

export function reportCredentials(options: ServersOptions, changed: ChangedCredentials, done: string): void {
  const { errorMessage } = changed;
  report(options, changed, (errorMessage === undefined ? [done] : [done, errorMessage]).map(plain));
  if (errorMessage !== undefined) process.exitCode = ExitCode.Partial;
}

/** Never from an argument, which other users' `ps` and the shell's history would show. */
async function readSecret(slot: string): Promise<string> {
  if (!process.stdin.isTTY) return text(process.stdin);
  // With no output, nothing is echoed.
  const terminal = createInterface({ input: process.stdin, terminal: true });
  terminal.on('SIGINT', () => process.kill(process.pid, 'SIGINT'));
  process.stderr.write(`${plain(slot)} (not shown): `);
  try {
    return await terminal.question('');
  } finally {
    terminal.close();
    process.stderr.write('\n');
  }
}

export async function setSecret(name: string, slot: string, options: ServersOptions): Promise<void> {
  const admin = await AdminClient.find(options);
  const changed = await admin.request('PUT', secretPath(name, slot), ChangedCredentials, {
    value: await readSecret(slot),
  });
  reportCredentials(options, changed, `Stored your ${slot} for "${name}".`);
}

export async function clearSecret(name: string, slot: string, options: ServersOptions): Promise<void> {
  await (await AdminClient.find(options)).request('DELETE', secretPath(name, slot), z.undefined());
  report(options, { name, slot, cleared: true }, [plain(`Cleared your ${slot} for "${name}".`)]);
}

export async function listCredentials(options: ServersOptions): Promise<void> {
  const all = await (
    await AdminClient.find(options)
  ).request('GET', '/credentials', z.array(CredentialsInfo));
  const rows = all.map(({ name, login, secrets }) => [
    plain(name),
    login?.own ?? '-',
    login?.team ?? '-',
    plain(
      secrets
        .map(
          (secret) => `${secret.name} (${secret.isSet ? 'set' : secret.optional ? 'optional' : 'missing'})`,
        )
        .join(', '),
    ),
  ]);
  report(
    options,
    all,
    rows.length > 0
      ? table(['NAME', 'YOUR LOGIN', "TEAM'S LOGIN", 'YOUR SECRETS'], rows)
      : ['No server takes a login or a personal secret.'],
  );
}
