import { indexTools } from '@toolbus/discovery/search';
import type { CapturedTool } from './catalogs.ts';
import queries from './queries.json' with { type: 'json' };

const TOP = 5;

/** For each half of the queries, those with no right tool among the first five. */
export async function missedQueries(tools: readonly CapturedTool[]) {
  const search = await indexTools(tools);
  const judge = (half: Record<string, string[]>) => ({
    count: Object.keys(half).length,
    missed: Object.entries(half)
      .filter(([query, right]) => !search(query, TOP).some(({ name }) => right.includes(name)))
      .map(([query]) => query),
  });
  const heldOut = judge(queries.heldOut);
  // Only its total leaves here, so that nobody tunes to it by accident.
  return { tuning: judge(queries.tuning), heldOut: { count: heldOut.count, missed: heldOut.missed.length } };
}
