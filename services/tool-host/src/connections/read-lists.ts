import {
  CONNECT_TOOL,
  ErrorCode,
  type Item,
  type ItemKind,
  itemKinds,
  limits,
  MiB,
} from '@toolbus/contracts';
import { asObject, elementsOf, type JsonObject, readError } from '@toolbus/protocol';
import { LinkError } from '../links/link.ts';
import { type Connection, resultOf } from './connection.ts';

const MAX_ITEMS = 50_000;
const MAX_PAGES = 5000;

/** Clients refuse a whole list over one malformed item, which would let one server hide everyone's tools. */
function mend(kind: ItemKind, item: JsonObject, key: string): JsonObject | undefined {
  for (const field of item.keys()) if (item.text(field) === 'null') item.take(field);
  if (item.string('name') === undefined) item.setValue('name', key);
  if (kind !== 'tools') return item;
  // The name is ours, and profiles are more lenient with it.
  if (key === CONNECT_TOOL) return undefined;
  // Such a tool can be called only through the tasks extension, which Toolbus does not relay.
  if (item.object('execution')?.string('taskSupport') === 'required') return undefined;
  const schema = item.object('inputSchema');
  return schema?.string('type') === 'object'
    ? item
    : item.set('inputSchema', schema?.setValue('type', 'object') ?? '{"type":"object"}');
}

/** Follows the cursors to the end, or until one repeats. */
export async function readList(
  connection: Connection,
  kind: ItemKind,
  signal?: AbortSignal,
): Promise<Item[]> {
  const { list, key: keyField, capability } = itemKinds[kind];
  if (!connection.introduction.offers.includes(capability)) return [];
  const items = new Map<string, Item>();
  const cursors = new Set<string>();
  let size = 0;

  for (let cursor: string | undefined; ;) {
    const outcome = await connection.request(list, JSON.stringify({ cursor }), signal);
    if (outcome.type === 'error' && readError(outcome.body).code === ErrorCode.MethodNotFound) break;
    const page = resultOf(outcome, list);
    const array = page.text(kind);
    for (const text of array?.startsWith('[') ? elementsOf(array) : []) {
      const item = asObject(text);
      const key = item?.string(keyField);
      if (!item || !key || items.has(key)) continue;
      const definition = mend(kind, item, key)?.toString();
      if (definition !== undefined) items.set(key, { key, definition });
      size += text.length;
    }
    if (items.size > MAX_ITEMS || size > limits.messageBytes || cursors.size > MAX_PAGES) {
      throw new LinkError(
        `its ${list} is over the limit of ${MAX_ITEMS} items, ${MAX_PAGES} pages or ${limits.messageBytes / MiB} MiB`,
      );
    }
    cursor = page.string('nextCursor');
    if (!cursor || cursors.has(cursor)) break;
    cursors.add(cursor);
  }
  return [...items.values()];
}
