// What a profile may list besides the catalog's tools. Each word here is paid for in every request to a model.
import type { JsonText } from '@toolbus/contracts';
import * as z from 'zod';

const ToolName = z.string().min(1);

export const fixedTools = {
  search_tools: {
    description:
      'Find tools for a task: most are not listed. Then use describe_tool for the arguments, and call_tool to run one.',
    isReadOnly: true,
    input: z.strictObject({
      query: z.string().min(1).max(500).describe('Keywords: the service, the action, the thing'),
      limit: z.int().min(1).max(50).default(5),
    }),
  },
  describe_tool: {
    description: "Get a tool's full description and TypeScript signature.",
    isReadOnly: true,
    input: z.strictObject({ name: ToolName }),
  },
  call_tool: {
    description: 'Call a tool that search_tools found.',
    isReadOnly: false,
    input: z.strictObject({ name: ToolName, arguments: z.looseObject({}).optional() }),
  },
  run_code: {
    description:
      'Run JavaScript (no types) that calls tools, so that the data between steps stays out of your context. ' +
      "`await tools.NAME(args)` gives a tool's structured content, else its text, and throws if the tool fails. " +
      'Only what you `return` and console.log comes back. There are no imports, timers, files or network.',
    isReadOnly: false,
    input: z.strictObject({
      code: z.string().min(1).max(1_000_000).describe('The body of an async function'),
    }),
  },
  read_result: {
    description:
      'Read part of a result that was set aside for its size. The path of an image block shows it. In run_code it gives {text, nextOffset}.',
    isReadOnly: true,
    input: z.strictObject({
      uri: z.string(),
      path: z
        .string()
        .max(1000)
        .optional()
        .describe('Such as $.content[0].text.items[0:5].id; it enters JSON in strings'),
      search: z.string().min(1).max(200).optional().describe('Text to find'),
      offset: z.int().min(0).max(1e9).default(0).describe('In bytes'),
      length: z.int().min(4).max(1_000_000).default(8000),
    }),
  },
};

export type FixedName = keyof typeof fixedTools;
export type InputOf<Name extends FixedName> = z.infer<(typeof fixedTools)[Name]['input']>;

export const isFixedName = (name: string): name is FixedName => Object.hasOwn(fixedTools, name);

export function fixedDefinition(name: FixedName): JsonText {
  const { description, input, isReadOnly } = fixedTools[name];
  const inputSchema = { ...z.toJSONSchema(input, { io: 'input' }), $schema: undefined };
  return JSON.stringify({
    name,
    description,
    inputSchema,
    annotations: isReadOnly ? { readOnlyHint: true } : undefined,
  });
}
