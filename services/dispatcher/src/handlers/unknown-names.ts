import { ErrorCode, type Outcome, ToolbusError } from '@toolbus/contracts';
import { failure, invalidParams } from '@toolbus/protocol';
import { closest } from 'fastest-levenshtein';
import type { View } from '../view.ts';

const LONGEST_QUOTE = 200;

export function unknownName(view: View, kind: 'tools' | 'prompts', name: string): ToolbusError {
  const quoted = name.slice(0, LONGEST_QUOTE);
  const names = view.routes(kind).map((route) => view.nameOf(route));
  // The usual slip is to leave off the source's prefix, which no edit distance finds.
  const suffix = `_${quoted.toLowerCase()}`;
  const nearest = names.find((known) => known.toLowerCase().endsWith(suffix)) ?? closest(quoted, names);
  const advice = names.length > 0 ? `Did you mean "${nearest}"?` : `No ${kind} are available to you.`;
  return invalidParams(`Unknown ${kind === 'tools' ? 'tool' : 'prompt'} "${quoted}". ${advice}`);
}

export function unknownResource(uri: string): Outcome {
  const error = new ToolbusError(
    ErrorCode.InvalidParams,
    `Resource not found: ${uri.slice(0, LONGEST_QUOTE)}`,
    { uri },
  );
  return { ...failure(error), fault: 'resource-not-found' };
}
