import * as z from 'zod';
import { AuditSettings } from './audit.ts';
import { BrowserSettings } from './browser.ts';
import { defineStore } from './define.ts';
import { FileSettings } from './files.ts';
import { GroupEntry } from './plugins.ts';
import { Profile, ProfileName } from './profiles.ts';
import { SsoSettings } from './sso.ts';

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
  callsPerMinute: z.int().min(1).default(1_200_000).describe('Requests of one user, on each dispatcher.'),
  concurrentCalls: z.int().min(1).default(2048).describe("One user's calls under way, on each dispatcher."),
  openStreams: z.int().min(1).default(10_000).describe("One user's open subscriptions, on each dispatcher."),
});
export type Limits = z.infer<typeof Limits>;

/** The part of `toolbus.json` that is not server entries. */
export const settingsShape = {
  toolGroups: ToolGroups.prefault({ whitelist: ['SampleTools'] }),
  profiles: z.record(ProfileName, Profile).default({}),
  sso: SsoSettings.optional(),
  audit: AuditSettings.prefault({}),
  limits: Limits.prefault({}),
  browser: BrowserSettings.prefault({}),
  files: FileSettings.prefault({}),
};

export const Settings = z.object({
  /** The file that they were read from, if there was one. */
  file: z.string().optional(),
  toolGroups: z.object({ directory: z.string(), whitelist: z.array(GroupEntry.strip()) }),
  profiles: z.record(z.string(), Profile.strip()),
  sso: SsoSettings.strip().optional(),
  audit: AuditSettings.strip(),
  limits: Limits.strip(),
  browser: BrowserSettings.strip(),
  files: FileSettings.strip(),
});
export type Settings = z.infer<typeof Settings>;

export const settings = defineStore({ name: 'settings', value: Settings });
export const CURRENT = 'current';

export const groupNames = (current: Pick<Settings, 'toolGroups'> | undefined): string[] =>
  current?.toolGroups.whitelist.map(({ name }) => name) ?? [];

/** Ties a store to the secret that its values are sealed with. */
export const identity = defineStore({ name: 'identity', value: z.object({ fingerprint: z.string() }) });
