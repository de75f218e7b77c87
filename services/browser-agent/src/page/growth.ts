import { isRecord } from '@toolbus/contracts';
import type { Wanted } from './extract.ts';

function listsOf(json: string, { selectors }: Wanted): string[][] {
  const data: unknown = JSON.parse(json);
  const lists = selectors && isRecord(data) ? Object.values(data) : [data];
  return lists.map((list) => (Array.isArray(list) ? list.map((item) => JSON.stringify(item)) : []));
}

function holdsInOrder(list: readonly string[], items: readonly string[]): boolean {
  let found = 0;
  for (const item of list) if (item === items[found]) found++;
  return found === items.length;
}

/** Whether a page is the one before with more items, as after "load more", and so takes its place. */
export function hasGrown(before: string | undefined, after: string, wanted: Wanted): boolean {
  if (before === undefined || after.length <= before.length) return false;
  const [was, now] = [listsOf(before, wanted), listsOf(after, wanted)];
  return (
    was.every((items, index) => holdsInOrder(now[index] ?? [], items)) &&
    was.some(({ length }, index) => length > 0 && length < (now[index]?.length ?? 0))
  );
}
