import * as z from 'zod';
import { defineRequest } from './define.ts';

export const ReplicaInfo = z.object({
  replica: z.string(),
  /** As a source's status names it. */
  host: z.string(),
  version: z.string(),
  bus: z.enum(['embedded', 'nats']),
  services: z.array(z.string()),
  startedAt: z.string(),
  memoryBytes: z.number(),
  configError: z.string().optional().describe('Why a registry has not applied its config file.'),
});
export type ReplicaInfo = z.infer<typeof ReplicaInfo>;

export const describeReplica = defineRequest({
  subject: 'replica.describe',
  servedBy: 'replica',
  request: z.object({}),
  reply: ReplicaInfo,
});

export const getConfigError = defineRequest({
  subject: 'registry.config-error',
  servedBy: 'config-registry',
  request: z.object({}),
  reply: z.object({ errorMessage: z.string().optional() }),
});

export const Finding = z.object({
  check: z.enum(['config', 'gateway', 'nats', 'sandbox', 'chromium', 'source']),
  /** The host or source that it is about. */
  subject: z.string().optional(),
  level: z.enum(['ok', 'warning', 'problem']),
  message: z.string(),
  remedy: z.string().optional(),
});
export type Finding = z.infer<typeof Finding>;

/** Tries what the replica's services need of their machine. */
export const checkReplica = defineRequest({
  subject: 'replica.check',
  servedBy: 'replica',
  request: z.object({}),
  reply: z.array(Finding),
});

export const HISTORY_MINUTES = 60;

export const CallMinute = z.object({
  minute: z.int().describe('Minutes since 1970.'),
  calls: z.number(),
  errors: z.number().describe('Calls that the source answered with an error, or did not answer.'),
  seconds: z.number().describe('How long the calls took in all.'),
});
export type CallMinute = z.infer<typeof CallMinute>;

export const getCallHistory = defineRequest({
  subject: 'replica.call-history',
  servedBy: 'replica',
  request: z.object({}),
  reply: z.array(CallMinute),
});
