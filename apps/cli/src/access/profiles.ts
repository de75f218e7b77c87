import {
  ITEM_KINDS,
  listProfiles,
  Name,
  Preview,
  putProfile,
  type ShownProfile,
  validate,
} from '@toolbus/contracts';
import * as z from 'zod';
import { AdminClient } from '../admin-client.ts';
import type { AddressOptions } from '../gateway-address.ts';
import { note, type OutputOptions, paint, plain, report } from '../output.ts';
import { table } from '../table.ts';

interface ProfilesOptions extends AddressOptions, OutputOptions {
  readonly allow?: string[];
  readonly deny?: string[];
}

const profilePath = (name: string): string =>
  `/profiles/${encodeURIComponent(validate(Name, name, 'Invalid profile name'))}`;

const describe = (profiles: readonly ShownProfile[]): string[] =>
  table(
    ['NAME', 'FROM', 'ALLOW', 'DENY'],
    profiles.map(({ name, origin, file, allow, deny }) =>
      [name, file ?? origin, allow.join(', '), deny.join(', ')].map(plain),
    ),
  );

export async function list(options: ProfilesOptions): Promise<void> {
  const profiles = await (await AdminClient.find(options)).request('GET', '/profiles', listProfiles.reply);
  report(options, profiles, describe(profiles));
}

export async function show(name: string, options: ProfilesOptions): Promise<void> {
  const admin = await AdminClient.find(options);
  const preview = await admin.request('GET', `${profilePath(name)}/preview`, Preview);
  const rows = ITEM_KINDS.flatMap((kind) =>
    preview[kind].map((item) => [
      kind,
      plain(item.name),
      item.allowed ? paint('green', 'allowed') : paint('dim', plain(item.reason ?? '')),
    ]),
  );
  report(options, preview, table(['KIND', 'NAME', 'ACCESS'], rows));
}

export async function set(name: string, options: ProfilesOptions): Promise<void> {
  const admin = await AdminClient.find(options);
  const all = await admin.request('GET', '/profiles', listProfiles.reply);
  // What is not given stays: a new --allow must not drop the denials.
  const {
    name: _,
    origin: _origin,
    file: _file,
    ...kept
  } = all.find((each) => each.name === name.normalize()) ?? {};
  const given = Object.entries({ allow: options.allow, deny: options.deny }).flatMap(([field, patterns]) =>
    patterns ? [[field, patterns.filter(Boolean)]] : [],
  );
  const profile = await admin.request('PUT', profilePath(name), putProfile.reply, {
    ...kept,
    ...Object.fromEntries(given),
  });
  report(options, profile, describe([profile]));
  for (const warning of profile.warnings ?? []) note(options, plain(`Warning: ${warning}`));
}

export async function remove(name: string, options: ProfilesOptions): Promise<void> {
  await (await AdminClient.find(options)).request('DELETE', profilePath(name), z.undefined());
  report(options, { name, removed: true }, [plain(`Removed profile "${name}".`)]);
}
