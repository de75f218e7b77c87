import { ErrorCode, type Outcome, ToolbusError } from '@toolbus/contracts';
import { failure, invalidParams } from '@toolbus/protocol';
import { distance } from 'fastest-levenshtein';
import type { Route } from '../routes.ts';
import type { View } from '../view.ts';

const LONGEST_QUOTE = 200;
/** Models follow a suggestion, and a name that is further off is another tool's: "delete" is four from "create". */
const MAX_SLIPS = 2;
const MAX_SUGGESTIONS = 3;

function slipsBetween(wanted: string, known: string, key: string): number {
  // The usual slip is to leave off the source's prefix, which no edit distance finds.
  if (known.endsWith(`_${wanted}`)) return 0;
  if (Math.abs(known.length - wanted.length) > MAX_SLIPS) return Infinity;
  // Another prefix is another source, however alike: "db1" may be down, or not the caller's, while "db2" answers.
  const prefixLength = known.endsWith(key) ? known.length - key.length : known.indexOf('_') + 1;
  return wanted.startsWith(known.slice(0, prefixLength)) ? distance(wanted, known) : Infinity;
}

/** All that are equally near, as picking one would be a guess. */
function likelyMeant(name: string, view: View, routes: readonly Route[]): string[] {
  const wanted = name.toLowerCase();
  let nearest: string[] = [];
  let fewest = MAX_SLIPS;
  for (const route of routes) {
    const known = view.nameOf(route);
    const slips = slipsBetween(wanted, known.toLowerCase(), route.key.toLowerCase());
    if (slips < fewest) [nearest, fewest] = [[], slips];
    if (slips === fewest) nearest.push(known);
  }
  return nearest.slice(0, MAX_SUGGESTIONS);
}

export function unknownName(view: View, kind: 'tools' | 'prompts', name: string): ToolbusError {
  const quoted = name.slice(0, LONGEST_QUOTE);
  const routes = view.routes(kind);
  const meant = likelyMeant(quoted, view, routes);
  const otherwise =
    routes.length > 0
      ? `List the ${kind} to see those that you can use now.`
      : `No ${kind} are available to you.`;
  const advice = meant.length === 0 ? otherwise : `Did you mean "${meant.join('" or "')}"?`;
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
