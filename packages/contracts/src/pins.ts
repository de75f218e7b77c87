import * as z from 'zod';
import { defineRequest, defineStore } from './define.ts';

export const KnownTool = z.object({
  /** The source's own name for it. */
  key: z.string(),
  /** Of each version that may be offered, the latest first. Users' own instances can differ. */
  hashes: z.array(z.string()),
  /** The latest version, in JSON. */
  definition: z.string(),
});
export type KnownTool = z.infer<typeof KnownTool>;

/** By source: what was accepted if it is pinned, else what it last listed. It outlasts disabling the source. */
export const knownTools = defineStore({ name: 'known-tools', value: z.array(KnownTool) });

/** One field that differs, with its values in JSON. A field that is new has no `before`. */
export const Difference = z.object({
  path: z.string(),
  before: z.string().optional(),
  after: z.string().optional(),
});
export type Difference = z.infer<typeof Difference>;

export const PendingTool = z.object({
  source: z.string(),
  /** The source's own name for it. */
  tool: z.string(),
  change: z.enum(['added', 'changed']),
  hash: z.string(),
  differences: z.array(Difference),
});
export type PendingTool = z.infer<typeof PendingTool>;

export const listPendingTools = defineRequest({
  subject: 'registry.pins.pending',
  servedBy: 'config-registry',
  request: z.object({}),
  reply: z.array(PendingTool),
});

/** By hash, so that a tool which changes again during the review is not accepted unseen. */
export const Acceptance = z.strictObject({ hashes: z.array(z.string()).min(1) });

export const acceptTools = defineRequest({
  subject: 'registry.pins.accept',
  servedBy: 'config-registry',
  request: z.object({ source: z.string(), input: z.unknown() }),
  reply: z.array(PendingTool),
});

/** By source: the hashes of withheld tools that the audit log has been told of, by whichever instance was first. */
export const recordedTools = defineStore({ name: 'recorded-tools', value: z.array(z.string()) });
