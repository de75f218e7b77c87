import * as z from 'zod';
import { ALL_PROFILE, Caller } from './callers.ts';
import { byKind } from './catalog.ts';
import { defineRequest, defineStore } from './define.ts';
import { Name } from './names.ts';

const Patterns = z.array(z.string().trim().normalize('NFC').min(1));

export const CodeLimits = z.strictObject({
  seconds: z.number().min(0.1).max(3600).default(30).describe('For one script, with its tool calls.'),
  memoryMiB: z.int().min(16).max(1024).default(64).describe('For one script.'),
  calls: z.int().min(1).default(100).describe('Tool calls that one script may make.'),
});
export type CodeLimits = z.infer<typeof CodeLimits>;

export const Profile = z.strictObject({
  allow: Patterns.default([]).describe('Names, URIs and "source:NAME" that it may use; * matches any text.'),
  deny: Patterns.default([]).describe('What it may not use, whatever "allow" says.'),
  discovery: z
    .enum(['list', 'search'])
    .default('list')
    .describe('Whether tools are all listed, or found by search.'),
  favourites: Patterns.default([]).describe('Tools that stay in the list under "search".'),
  codeMode: z.boolean().default(false).describe('Offers run_code.'),
  codeLimits: CodeLimits.prefault({}),
  setAsideAboveKiB: z
    .int()
    .min(4)
    .nullable()
    .default(null)
    .describe("A larger result goes to the user's saved files."),
});
export type Profile = z.infer<typeof Profile>;

export const ProfileName = Name.refine((name) => name !== ALL_PROFILE, 'is built in and cannot be changed');

/** By name: those that were made through the API. The file's are in the settings. */
export const apiProfiles = defineStore({ name: 'profiles', value: Profile.strip() });

export const ShownProfile = Profile.strip().extend({
  name: z.string(),
  origin: z.enum(['built-in', 'file', 'api']),
  /** The config file that declares it, and so owns it. */
  file: z.string().optional(),
});
export type ShownProfile = z.infer<typeof ShownProfile>;

export function allProfiles(
  settings: { readonly file?: string; readonly profiles: Record<string, Profile> } | undefined,
  fromApi: ReadonlyMap<string, Profile>,
): Map<string, ShownProfile> {
  const all = new Map<string, ShownProfile>();
  all.set(ALL_PROFILE, { name: ALL_PROFILE, origin: 'built-in', ...Profile.parse({ allow: ['*'] }) });
  for (const [name, profile] of fromApi) all.set(name, { name, origin: 'api', ...profile });
  for (const [name, profile] of Object.entries(settings?.profiles ?? {}))
    all.set(name, { name, origin: 'file', file: settings?.file, ...profile });
  return all;
}

export const listProfiles = defineRequest({
  subject: 'registry.profiles.list',
  servedBy: 'config-registry',
  request: z.object({}),
  reply: z.array(ShownProfile),
});

export const putProfile = defineRequest({
  subject: 'registry.profiles.put',
  servedBy: 'config-registry',
  request: z.object({ name: z.string(), input: z.unknown() }),
  reply: ShownProfile.extend({ warnings: z.array(z.string()).optional() }),
});

export const removeProfile = defineRequest({
  subject: 'registry.profiles.remove',
  servedBy: 'config-registry',
  request: z.object({ name: z.string() }),
  reply: z.object({}),
});

const PreviewItem = z.object({
  /** The published name or URI. */
  name: z.string(),
  source: z.string(),
  allowed: z.boolean(),
  reason: z.string().optional(),
});

export const Preview = z.object(byKind(() => z.array(PreviewItem)));
export type Preview = z.infer<typeof Preview>;

/** Everything in the shared catalog, and whether a profile may use it: a stored one, or a draft under that name. */
export const previewProfile = defineRequest({
  subject: 'dispatcher.preview',
  servedBy: 'dispatcher',
  request: z.object({ name: z.string(), draft: Profile.strip().optional() }),
  reply: Preview,
});

/** Those of the named sources that the caller may use, also if they have listed nothing yet. */
export const usableSources = defineRequest({
  subject: 'dispatcher.usable-sources',
  servedBy: 'dispatcher',
  request: z.object({ caller: Caller, among: z.array(z.string()) }),
  reply: z.array(z.string()),
});
