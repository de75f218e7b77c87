import { defineEvent, defineRequest, defineStore } from '@toolbus/contracts';
import * as z from 'zod';

export const work = defineRequest({
  subject: 'test.work',
  servedBy: 'worker',
  request: z.object({ token: z.string(), body: z.string().optional() }),
  reply: z.object({ by: z.string(), body: z.string().optional() }),
  update: z.object({ step: z.number(), body: z.string().optional() }),
});

export const happened = defineEvent({ subject: 'test.happened', event: z.object({ what: z.string() }) });

export const notes = defineStore({
  name: 'notes',
  value: z.object({ text: z.string(), count: z.number().default(0) }),
});
