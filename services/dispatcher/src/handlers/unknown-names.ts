import { ErrorCode, type Outcome, ToolbusError } from '@toolbus/contracts';
import { failure, invalidParams } from '@toolbus/protocol';
import { distance } from 'fastest-levenshtein';
import type { View } from '../view.ts';

const LONGEST_QUOTE = 200;
/** Models follow a suggestion, and a name that is further off is another tool's: "delete" is four from "create". */
const MAX_SLIPS = 2;

function likelyMeant(name: string, names: readonly string[]): string | undefined {
  const wanted = name.toLowerCase();
  // The usual slip is to leave off the source's prefix, which no edit distance finds.
  const suffix = `_${wanted}`;
  let [nearest, fewest] = [-1, MAX_SLIPS + 1];
  for (const [index, known] of names.map((each) => each.toLowerCase()).entries()) {
    if (known.endsWith(suffix)) return names[index];
    const slips = Math.abs(known.length - wanted.length) < fewest ? distance(wanted, known) : fewest;
    if (slips < fewest) [nearest, fewest] = [index, slips];
  }
  return names[nearest];
}

export function unknownName(view: View, kind: 'tools' | 'prompts', name: string): ToolbusError {
  const quoted = name.slice(0, LONGEST_QUOTE);
  const names = view.routes(kind).map((route) => view.nameOf(route));
  const meant = likelyMeant(quoted, names);
  const otherwise =
    names.length > 0 ? `None of your ${kind} has a name like it.` : `No ${kind} are available to you.`;
  const advice = meant === undefined ? otherwise : `Did you mean "${meant}"?`;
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
