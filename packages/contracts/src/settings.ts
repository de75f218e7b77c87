import * as z from 'zod';
import { BrowserSettings } from './browser.ts';
import { ALL_PROFILE } from './callers.ts';
import { defineStore } from './define.ts';
import { FileSettings } from './files.ts';
import { Name } from './names.ts';
import { GroupEntry } from './plugins.ts';

const Patterns = z.array(z.string().min(1));

export const Profile = z.strictObject({
  allow: Patterns.default([]).describe('Names that it may use; * matches any text.'),
  deny: Patterns.default([]).describe('Names that it may not use, whatever "allow" says.'),
  discovery: z.enum(['list']).default('list'),
});
export type Profile = z.infer<typeof Profile>;

export const ToolGroups = z.strictObject({
  directory: z.string().min(1).default('tools').describe('The folder that holds plugin groups.'),
  whitelist: z
    .array(z.preprocess((entry) => (typeof entry === 'string' ? { name: entry } : entry), GroupEntry))
    .refine(
      (entries) => new Set(entries.map(({ name }) => name)).size === entries.length,
      'must not name a group twice',
    )
    .default([])
    .describe('The folders that may load.'),
});

export const Limits = z.strictObject({
  maxProcesses: z.int().min(1).default(256).describe('Server and plugin processes on one host.'),
  maxStarts: z.int().min(1).default(8).describe('Processes that one host starts at the same time.'),
  maxCalls: z.int().min(1).default(10_000).describe('Calls under way at one dispatcher.'),
  maxWaitingCalls: z.int().min(1).default(1000).describe('Calls that wait for one instance to start.'),
});

/** The part of `toolbus.json` that is not server entries. */
export const settingsShape = {
  toolGroups: ToolGroups.prefault({ whitelist: ['SampleTools'] }),
  profiles: z
    .record(
      Name.refine((name) => name !== ALL_PROFILE, 'is built in and cannot be changed'),
      Profile,
    )
    .default({}),
  limits: Limits.prefault({}),
  browser: BrowserSettings.prefault({}),
  files: FileSettings.prefault({}),
};

export const Settings = z.object({
  /** The file that they were read from, if there was one. */
  file: z.string().optional(),
  toolGroups: z.object({ directory: z.string(), whitelist: z.array(GroupEntry.strip()) }),
  profiles: z.record(z.string(), Profile.strip()),
  limits: Limits.strip(),
  browser: BrowserSettings.strip(),
  files: FileSettings.strip(),
});
export type Settings = z.infer<typeof Settings>;

export const settings = defineStore({ name: 'settings', value: Settings });
export const CURRENT = 'current';

export const groupNames = (current: Pick<Settings, 'toolGroups'> | undefined): string[] =>
  current?.toolGroups.whitelist.map(({ name }) => name) ?? [];

export function findProfile(current: Settings | undefined, name: string): Profile | undefined {
  if (name === ALL_PROFILE) return EVERYTHING;
  return current && Object.hasOwn(current.profiles, name) ? current.profiles[name] : undefined;
}

const EVERYTHING: Profile = { allow: ['*'], deny: [], discovery: 'list' };

/** Ties a store to the secret that its values are sealed with. */
export const identity = defineStore({ name: 'identity', value: z.object({ fingerprint: z.string() }) });
