import type { JsonText } from '@toolbus/contracts';
import * as z from 'zod';

const Text = z.string().optional().catch(undefined);
const Schema = z.record(z.string(), z.unknown()).optional().catch(undefined);

// A field of the wrong type counts as absent: one server's slip must not fail a search of all.
const Definition = z.object({
  title: Text,
  description: Text,
  inputSchema: Schema,
  outputSchema: Schema,
  annotations: Schema,
});
export type Definition = z.infer<typeof Definition>;

export const readDefinition = (definition: JsonText): Definition => Definition.parse(JSON.parse(definition));
