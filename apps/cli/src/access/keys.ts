import { createKey, type KeyInfo, listKeys, Name, validate } from '@toolbus/contracts';
import * as z from 'zod';
import { AdminClient } from '../admin-client.ts';
import type { AddressOptions } from '../gateway-address.ts';
import { type OutputOptions, paint, plain, report } from '../output.ts';
import { table } from '../table.ts';
import { timeOf } from './times.ts';

interface KeysOptions extends AddressOptions, OutputOptions {
  readonly profile?: string;
  readonly admin?: boolean;
  readonly expires?: string;
}

const expiryOf = ({ expiresAt }: KeyInfo): string =>
  expiresAt && Date.parse(expiresAt) <= Date.now() ? paint('red', 'expired') : (expiresAt ?? 'never');

export async function create(user: string, options: KeysOptions): Promise<void> {
  const { profile, admin } = options;
  const input = { user, profile, admin, expiresAt: timeOf('--expires', options.expires, 1) };
  const made = await (await AdminClient.find(options)).request('POST', '/keys', createKey.reply, input);
  // The key alone is the output, so that a script can capture it.
  report(options, made, [made.key]);
  if (!options.json)
    console.error(
      plain(
        `Key ${made.id} for "${made.user}", profile "${made.profile}", expires ${made.expiresAt ?? 'never'}. It is not shown again.`,
      ),
    );
}

export async function list(options: KeysOptions): Promise<void> {
  const keys = await (await AdminClient.find(options)).request('GET', '/keys', listKeys.reply);
  const rows = keys.map((key) => [
    key.id,
    plain(key.user),
    plain(key.profile),
    key.admin ? 'yes' : 'no',
    key.createdAt,
    expiryOf(key),
  ]);
  report(options, keys, table(['ID', 'USER', 'PROFILE', 'ADMIN', 'CREATED', 'EXPIRES'], rows));
}

export async function revoke(id: string, options: KeysOptions): Promise<void> {
  const path = `/keys/${encodeURIComponent(validate(Name, id, 'Invalid key id'))}`;
  await (await AdminClient.find(options)).request('DELETE', path, z.undefined());
  report(options, { id, revoked: true }, [plain(`Revoked key ${id}.`)]);
}
