import * as z from 'zod';
import { defineJournal } from './define.ts';
import { Time } from './names.ts';
import { Difference } from './pins.ts';

export const AuditSettings = z.strictObject({
  enabled: z.boolean().default(true),
  payloads: z.boolean().default(false).describe('Also records the start of arguments and results.'),
  retentionDays: z.number().min(1).max(36_500).default(90),
  maxMegabytes: z.int().min(16).default(512).describe('Past this size, the oldest records go.'),
});
export type AuditSettings = z.infer<typeof AuditSettings>;

/** Outcomes of requests that Toolbus itself turned away. */
export const REFUSALS = ['forbidden', 'withheld', 'unknown', 'limited', 'unauthorized'] as const;
export type Refusal = (typeof REFUSALS)[number];

export const AuditOutcome = z.enum(['ok', 'tool-error', 'error', 'input-required', 'cancelled', ...REFUSALS]);
export type AuditOutcome = z.infer<typeof AuditOutcome>;

export const AuditEntry = z.object({
  /** When it ended, in milliseconds since 1970. */
  at: z.number(),
  type: z.enum(['call', 'api', 'sign-in', 'config', 'definition']),
  user: z.string().optional(),
  userId: z.string().optional(),
  /** The name and version that the client gave. */
  client: z.string().optional(),
  /** An MCP or HTTP method. For a definition: "added", "changed" or "removed". */
  method: z.string(),
  /** The name, URI or path, as it was asked for. */
  target: z.string().optional(),
  source: z.string().optional(),
  /** The built-in tool that made this call for the user. */
  via: z.string().optional(),
  outcome: AuditOutcome,
  /** Why it was refused, or what changed. */
  detail: z.string().optional(),
  errorCode: z.number().optional(),
  durationMs: z.number().optional(),
  requestBytes: z.number().optional(),
  responseBytes: z.number().optional(),
  request: z.string().optional(),
  response: z.string().optional(),
  differences: z.array(Difference).optional(),
});
export type AuditEntry = z.infer<typeof AuditEntry>;

export const auditedCalls = defineJournal({ name: 'audit-calls', entry: AuditEntry });

/** Apart, so that no flood of calls can push out the record of what an admin did. */
export const auditedChanges = defineJournal({ name: 'audit-changes', entry: AuditEntry });

export const AuditRecord = AuditEntry.extend({ at: z.iso.datetime() });
export type AuditRecord = z.infer<typeof AuditRecord>;

export const AuditFilter = z.strictObject({
  type: AuditEntry.shape.type.optional(),
  user: z.string().normalize('NFC').optional().describe('A name or an id.'),
  source: z.string().normalize('NFC').optional(),
  target: z.string().optional().describe('A name, URI or path; * matches any text.'),
  outcome: z
    .enum([...AuditOutcome.options, 'refused'])
    .optional()
    .describe('"refused" stands for every kind of refusal.'),
});
export type AuditFilter = z.infer<typeof AuditFilter>;

export const AuditQuery = AuditFilter.extend({
  since: Time.optional(),
  until: Time.optional(),
  limit: z.coerce.number().int().min(1).max(10_000).default(100),
  cursor: z
    .string()
    .regex(/^(\d+-\d+)?\.(\d+-\d+)?$/, 'must be the "next" of an earlier page')
    .optional(),
});
export type AuditQuery = z.infer<typeof AuditQuery>;

export const AuditPage = z.object({
  /** The newest first. */
  records: z.array(AuditRecord),
  next: z
    .string()
    .optional()
    .describe('The cursor for older records. A page can be short and still have one.'),
});
export type AuditPage = z.infer<typeof AuditPage>;
