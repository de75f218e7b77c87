import type { JsonText } from '@toolbus/contracts';
import { JsonObject } from '@toolbus/protocol';
import * as z from 'zod';
import type { Answer } from './messages.ts';

const TextBlocks = z.array(z.object({ type: z.literal('text'), text: z.string() }));

/** What a script gets of a tool's result: its structured content, else its text, else its blocks. */
export function valueOfResult(json: JsonText): Answer {
  const result = JsonObject.parse(json);
  const failed = result.text('isError') === 'true';
  const structure = result.text('structuredContent');
  if (structure !== undefined && !failed) return { failed, text: structure };
  const blocks = result.text('content') ?? '[]';
  const text = TextBlocks.safeParse(JSON.parse(blocks))
    .data?.map((block) => block.text)
    .join('\n');
  if (failed) return { failed, text: text || (structure ?? blocks) };
  return { failed, text: text === undefined ? blocks : JSON.stringify(text) };
}
