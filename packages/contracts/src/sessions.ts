import * as z from 'zod';
import { LogLevel } from './calls.ts';
import { defineEvent, defineRequest, defineStore } from './define.ts';
import { limits } from './limits.ts';
import { Payload } from './payload.ts';

/** What can change after `initialize`. Most sessions never have a record. */
export const SessionState = z.object({
  expiresAt: z.number(),
  logLevel: LogLevel.optional(),
  subscriptions: z.array(z.string()).default([]),
  deleted: z.boolean().optional(),
});
export type SessionState = z.infer<typeof SessionState>;

export const sessionStates = defineStore({
  name: 'sessions',
  value: SessionState,
  maxAgeMs: limits.sessionMs,
});

/** A legacy client's answer, for the transport that asked. */
export const deliverAnswer = defineRequest({
  subject: 'transport.answer',
  servedBy: 'transport',
  request: z.object({ session: z.string(), question: z.string(), failed: z.boolean(), body: z.string() }),
  reply: z.object({}),
});

/** A message that was posted for an `/sse` stream, for the transport that holds the stream. */
export const deliverMessage = defineRequest({
  subject: 'transport.message',
  servedBy: 'transport',
  request: z.object({ stream: z.string(), user: z.string(), body: Payload }),
  reply: z.object({ delivered: z.boolean() }),
});

/** A legacy cancellation does not say which transport has the call. With no id, it is for all of the session's. */
export const callCancelled = defineEvent({
  subject: 'transport.cancelled',
  event: z.object({ session: z.string(), id: z.string().optional() }),
});

/** A session has one stream for notifications; a newer one replaces it, on whichever transport. */
export const streamOpened = defineEvent({
  subject: 'transport.stream-opened',
  event: z.object({ session: z.string(), stream: z.string() }),
});
