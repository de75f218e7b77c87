import { ErrorCode, hasCode, isRecord, type Manifest, messageOf, ToolbusError } from '@toolbus/contracts';
import { invalidParams, unknownMethod } from '@toolbus/protocol';
import type { Handler, HandlerContext } from './handler.ts';
import { compileCheck } from './schema-check.ts';

type Args = Record<string, unknown>;
type Run = (args: Args, context: HandlerContext) => Promise<object>;

/** Runs one request against a group's handlers, and returns its MCP result. */
export type Runner = (method: string, target: string, args: Args, context: HandlerContext) => Promise<object>;

const asText = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));
const textBlock = (value: unknown): object => ({ type: 'text', text: asText(value) });
const errorResult = (text: string): object => ({ content: [textBlock(text)], isError: true });

/** `fetch` says only "fetch failed", and keeps the reason in its cause. */
const describeError = (error: unknown): string =>
  error instanceof Error && error.cause instanceof Error
    ? `${error.message}: ${error.cause.message}`
    : messageOf(error);

const RESULT_MEMBERS = new Set(['isError', 'structuredContent', 'description', '_meta']);

const isPart = {
  content: ({ type }: Args) =>
    ['text', 'image', 'audio', 'resource', 'resource_link'].some((known) => known === type),
  contents: ({ uri }: Args) => typeof uri === 'string',
  messages: ({ role, content }: Args) => typeof role === 'string' && isRecord(content),
};

/** A JSON value that merely has a member of that name is not mistaken for a result. */
function isResult(value: unknown, member: keyof typeof isPart): value is Args {
  const parts = isRecord(value) ? value[member] : undefined;
  if (!isRecord(value) || !Array.isArray(parts)) return false;
  if (parts.length === 0) return Object.keys(value).every((key) => key === member || RESULT_MEMBERS.has(key));
  return parts.every((part) => isRecord(part) && isPart[member](part));
}

function runTool({ name, inputSchema, outputSchema }: Manifest['tools'][number], handler: Handler): Run {
  const checkInput = compileCheck(inputSchema);
  const checkOutput = outputSchema && compileCheck(outputSchema);
  function toResult(value: unknown): Args {
    if (isResult(value, 'content')) return value;
    return {
      content: value === undefined ? [] : [textBlock(value)],
      structuredContent: checkOutput && value,
    };
  }

  return async (args, context) => {
    const wrongInput = checkInput(args);
    if (wrongInput) throw invalidParams(`Invalid parameters for ${name}. ${wrongInput}`);
    try {
      const result = toResult(await handler(args, context));
      if (!checkOutput || result.isError) return result;
      // As the client will get it: a Date is a string by then.
      const wrongOutput = checkOutput(JSON.parse(JSON.stringify(result.structuredContent ?? null)));
      return wrongOutput
        ? errorResult(`The result of ${name} does not fit its outputSchema. ${wrongOutput}`)
        : result;
    } catch (error) {
      // A group built with the SDK checks its arguments further, with zod.
      if (hasCode(error, ErrorCode.InvalidParams)) throw invalidParams(messageOf(error));
      return errorResult(describeError(error));
    }
  };
}

function runResource({ uri, mimeType }: Manifest['resources'][number], handler: Handler): Run {
  return async (_, context) => {
    const value = await handler({ uri }, context);
    if (isResult(value, 'contents')) return value;
    const data =
      value instanceof Uint8Array
        ? { blob: Buffer.from(value).toString('base64') }
        : { text: asText(value ?? '') };
    return { contents: [{ uri, mimeType, ...data }] };
  };
}

function runPrompt(prompt: Manifest['prompts'][number], handler: Handler): Run {
  const required = prompt.arguments?.filter((argument) => argument.required).map(({ name }) => name);
  const check = compileCheck({
    type: 'object',
    required: required ?? [],
    additionalProperties: { type: 'string' },
  });
  return async (args, context) => {
    const wrong = check(args);
    if (wrong) throw invalidParams(`Invalid parameters for ${prompt.name}. ${wrong}`);
    const value = await handler(args, context);
    return isResult(value, 'messages')
      ? value
      : { messages: [{ role: 'user', content: textBlock(value ?? '') }] };
  };
}

/** Throws if the manifest names something that has no handler, or has a schema that is not one. */
export function createRunner(
  manifest: Pick<Manifest, 'tools' | 'resources' | 'prompts'>,
  handlers: unknown,
  file: string,
): Runner {
  function prepare<Item extends { name: string }>(
    item: Item,
    run: (item: Item, handler: Handler) => Run,
  ): Run {
    const handler =
      isRecord(handlers) &&
      !(item.name in Object.prototype && !Object.hasOwn(handlers, item.name)) &&
      handlers[item.name];
    if (typeof handler !== 'function') {
      throw new ToolbusError(
        ErrorCode.Invalid,
        `${file} has no handler for "${item.name}". Add a function of that name to its default export`,
      );
    }
    try {
      return run(item, (args, context): unknown => Reflect.apply(handler, handlers, [args, context]));
    } catch (error) {
      throw new ToolbusError(
        ErrorCode.Invalid,
        `the schema of "${item.name}" in manifest.json is not valid: ${messageOf(error)}`,
      );
    }
  }

  const methods = new Map([
    ['tools/call', new Map(manifest.tools.map((tool) => [tool.name, prepare(tool, runTool)]))],
    [
      'resources/read',
      new Map(manifest.resources.map((resource) => [resource.uri, prepare(resource, runResource)])),
    ],
    ['prompts/get', new Map(manifest.prompts.map((prompt) => [prompt.name, prepare(prompt, runPrompt)]))],
  ]);

  return async (method, target, args, context) => {
    const targets = methods.get(method);
    if (!targets) throw unknownMethod(method);
    const run = targets.get(target);
    if (!run)
      throw new ToolbusError(
        ErrorCode.InvalidParams,
        `Not found: ${target}`,
        method === 'resources/read' ? { uri: target } : undefined,
      );
    return run(args, context);
  };
}
