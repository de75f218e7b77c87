// What passes between a script's thread and the one that started it.
import { CodeLimits } from '@toolbus/contracts';
import * as z from 'zod';

export const Script = z.object({ code: z.string(), toolNames: z.array(z.string()), limits: CodeLimits });
export type Script = z.infer<typeof Script>;

export const FromScript = z.discriminatedUnion('type', [
  z.object({ type: z.literal('call'), id: z.number(), name: z.string(), args: z.string() }),
  z.object({ type: z.literal('log'), line: z.string() }),
  z.object({ type: z.literal('end'), failed: z.boolean(), text: z.string() }),
]);
export type FromScript = z.infer<typeof FromScript>;

/** `text` is a tool's result in JSON, or why there is none. */
export const Answer = z.object({ failed: z.boolean(), text: z.string() });
export type Answer = z.infer<typeof Answer>;

export const ToScript = Answer.extend({ id: z.number() });
