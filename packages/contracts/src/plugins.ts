import * as z from 'zod';
import { defineRequest } from './define.ts';
import { Name } from './names.ts';
import { Permissions } from './permissions.ts';
import { Text, Timeouts } from './servers.ts';

/** An entry of `toolGroups.whitelist`, where a bare name stands for one with every default. */
export const GroupEntry = z.strictObject({
  name: Name.describe("The group's folder."),
  hash: z
    .string()
    .regex(/^sha256:[\da-f]{64}$/, 'must be a hash as "toolbus plugins list" shows it')
    .optional()
    .describe('Loads the group only while its folder has this hash.'),
  pinned: z.boolean().optional().describe('Withholds a new or changed tool until an admin accepts it.'),
  trusted: z.boolean().default(false).describe('Runs it with no sandbox.'),
  permissions: Permissions.prefault({}).describe("Granted besides those in the group's manifest."),
  settings: z.record(z.string(), z.unknown()).default({}),
  secrets: z.record(z.string(), Text).default({}),
  memoryMb: z.int().min(64).max(1_048_576).default(512),
  timeouts: Timeouts.extend({ callSeconds: Timeouts.shape.callSeconds.unwrap().default(60) }).prefault({}),
});
export type GroupEntry = z.infer<typeof GroupEntry>;

export const GroupInfo = z.object({
  name: z.string(),
  state: z.enum(['loaded', 'starting', 'whitelisted', 'not whitelisted', 'broken']),
  folder: z.string(),
  version: z.string().optional(),
  hash: z.string().optional(),
  tools: z.array(z.string()).optional(),
  permissions: Permissions.strip().optional(),
  sandboxed: z.boolean().optional(),
  errorMessage: z.string().optional(),
});
export type GroupInfo = z.infer<typeof GroupInfo>;

export const listGroups = defineRequest({
  subject: 'host.groups',
  servedBy: 'tool-host',
  request: z.object({}),
  reply: z.array(GroupInfo),
});
