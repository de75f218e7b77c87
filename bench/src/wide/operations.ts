import { deepStrictEqual, strictEqual } from 'node:assert/strict';
import { z } from 'zod';
import type { Client, Reply } from './client.ts';
import { cut, HOLE } from './cut-out.ts';

/** Does what is timed, and returns the check of its outcome, which is not. */
export type Operation = () => Promise<() => void>;

function resultOf<Result>({ id }: Reply, text: string, result: z.ZodType<Result>): Result {
  const parsed = z.object({ id: z.literal(id), result }).safeParse(JSON.parse(text));
  if (!parsed.success) throw new Error(`Wrong reply: ${text.slice(0, 300)}`);
  return parsed.data.result;
}

/** Fails unless the reply holds the value byte for byte, where the schema has its hole. */
function checkValue(reply: Reply, value: Buffer, result: z.ZodType): void {
  const { bytes } = reply;
  const start = bytes.indexOf(value.subarray(0, 32));
  const end = start + value.length;
  const isWhole = start !== -1 && value.equals(bytes.subarray(start, end));
  resultOf(reply, isWhole ? cut(bytes, start, end) : bytes.toString(), result);
}

const hole = z.literal(HOLE);
const Echoed = z.union([
  z.object({ content: z.tuple([z.object({ text: hole })]) }),
  z.object({ structuredContent: z.object({ value: hole }) }),
]);
const Done = z.object({ content: z.tuple([z.object({ text: z.literal('done') })]) });
const Progress = z.object({ params: z.object({ progress: z.number() }) });

export const echo =
  (client: Client, name: string, value: Buffer): Operation =>
  async () => {
    const reply = await client.request('tools/call', { name, arguments: { value: HOLE, end: true } }, value);
    return () => checkValue(reply, value, Echoed);
  };

export function read(client: Client, uri: string, value: Buffer): Operation {
  const Read = z.object({ contents: z.tuple([z.object({ uri: z.literal(uri), text: hole })]) });
  return async () => {
    const reply = await client.request('resources/read', { uri });
    return () => checkValue(reply, value, Read);
  };
}

/** Calls a tool that reports so many steps of progress. */
export const call =
  (client: Client, name: string, steps = 0): Operation =>
  async () => {
    const reply = await client.request('tools/call', {
      name,
      arguments: { steps },
      _meta: { progressToken: 1 },
    });
    return () => {
      resultOf(reply, reply.bytes.toString(), Done);
      deepStrictEqual(
        reply.notifications.flatMap(
          (line) => Progress.safeParse(JSON.parse(line.toString())).data?.params.progress ?? [],
        ),
        Array.from({ length: steps }, (_, index) => index + 1),
      );
    };
  };

const LISTS = {
  tools: 'tools/list',
  resources: 'resources/list',
  resourceTemplates: 'resources/templates/list',
};

/** Expects so many items whose name or URI starts with the prefix. */
export const list =
  (client: Client, kind: keyof typeof LISTS, prefix: string, count: number): Operation =>
  async () => {
    const reply = await client.request(LISTS[kind]);
    return () => {
      const Item = z.object({ name: z.string(), uri: z.string().optional() });
      const items = resultOf(reply, reply.bytes.toString(), z.object({ [kind]: z.array(Item) }))[kind];
      strictEqual(items?.filter(({ name, uri = name }) => uri.startsWith(prefix)).length, count);
    };
  };

export async function checked(operation: Operation): Promise<void> {
  (await operation())();
}
