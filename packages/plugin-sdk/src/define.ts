// Shipped as source, for editors and for `toolbus plugins build`, so it imports nothing but zod.
import * as z from 'zod';
import type { Handler, HandlerContext } from './handler.ts';

const INVALID_PARAMS = -32602;

/** Where `toolbus plugins build` finds the manifest on a group's default export. */
export const MANIFEST = Symbol.for('toolbus.manifest');

interface Described {
  readonly description: string;
  readonly title?: string;
  readonly icons?: readonly object[];
  readonly _meta?: Record<string, unknown>;
}

/** A handler with the lines that it adds to the manifest. */
export interface Definition<Kind extends 'tool' | 'resource' | 'prompt'> {
  readonly kind: Kind;
  describe(): object;
  readonly handler: Handler;
}

/** JSON Schema has already been checked by now. This adds what it cannot say: refinements and transforms. */
function withParsedInput<Input extends z.ZodObject>(
  input: Input | undefined,
  handler: Handler<z.output<Input>>,
): Handler {
  return async (args, context) => {
    const parsed = await (input ?? z.custom<z.output<Input>>()).safeParseAsync(args);
    if (parsed.success) return handler(parsed.data, context);
    const faults = parsed.error.issues.map(
      ({ path, message }) => `${path.join('.') || 'The value'}: ${message}`,
    );
    throw Object.assign(new Error(`Invalid parameters. ${faults.join('; ')}`), { code: INVALID_PARAMS });
  };
}

/** JSON Schema has no regex flags, so a pattern that needs them would refuse good values. It is left to zod. */
function toJsonSchema(schema: z.ZodType, io: 'input' | 'output'): object {
  return z.toJSONSchema(schema, {
    io,
    override({ zodSchema, jsonSchema }) {
      const patterns = zodSchema._zod.def.checks?.map((check): unknown =>
        Reflect.get(check._zod.def, 'pattern'),
      );
      if (!patterns?.some((pattern) => pattern instanceof RegExp && /[ims]/.test(pattern.flags))) return;
      delete jsonSchema.pattern;
      delete jsonSchema.allOf;
    },
  });
}

export interface ToolOptions<Input extends z.ZodObject, Output extends z.ZodType> extends Described {
  readonly input?: Input;
  /** With this, the handler's value is checked and also sent as `structuredContent`. */
  readonly output?: Output;
  readonly annotations?: Partial<
    Record<'readOnlyHint' | 'destructiveHint' | 'idempotentHint' | 'openWorldHint', boolean>
  >;
  readonly handler: (
    args: z.output<Input>,
    context: HandlerContext,
  ) => z.output<Output> | Promise<z.output<Output>>;
}

export function tool<Input extends z.ZodObject, Output extends z.ZodType = z.ZodUnknown>(
  options: ToolOptions<Input, Output>,
): Definition<'tool'> {
  const { input, output, handler, ...described } = options;
  return {
    kind: 'tool',
    describe: () => ({
      ...described,
      inputSchema: toJsonSchema(input ?? z.object({}), 'input'),
      outputSchema: output && toJsonSchema(output, 'output'),
    }),
    handler: withParsedInput(input, handler),
  };
}

export interface ResourceOptions extends Described {
  readonly uri: string;
  readonly mimeType?: string;
  /** Returns text, bytes or a JSON value. */
  readonly handler: Handler;
}

export function resource({ handler, ...described }: ResourceOptions): Definition<'resource'> {
  return { kind: 'resource', describe: () => described, handler };
}

export interface PromptOptions<Input extends z.ZodObject> extends Described {
  /** A prompt's arguments are always strings. */
  readonly input?: Input;
  readonly handler: Handler<z.output<Input>>;
}

export function prompt<Input extends z.ZodObject>({
  input,
  handler,
  ...described
}: PromptOptions<Input>): Definition<'prompt'> {
  const fields = Object.entries<z.ZodType>(input?.shape ?? {});
  const args = fields.map(([name, field]) => ({
    name,
    description: field.description,
    required: !field.safeParse(undefined).success,
  }));
  return {
    kind: 'prompt',
    describe: () => ({ ...described, arguments: args }),
    handler: withParsedInput(input, handler),
  };
}

export interface GroupOptions {
  readonly name: string;
  readonly version: string;
  readonly description?: string;
  /** For the model, about the group as a whole. */
  readonly instructions?: string;
  readonly permissions?: Partial<Record<'read' | 'write' | 'network' | 'env', readonly string[]>>;
  readonly tools?: Record<string, Definition<'tool'>>;
  readonly resources?: Record<string, Definition<'resource'>>;
  readonly prompts?: Record<string, Definition<'prompt'>>;
}

/** Makes the default export of a group: its handlers by name, as a plain JavaScript group has them. */
export function defineGroup({
  tools = {},
  resources = {},
  prompts = {},
  ...about
}: GroupOptions): Record<string, Handler> {
  const described = (definitions: Record<string, { describe(): object }>): object[] =>
    Object.entries(definitions).map(([name, definition]) => ({ name, ...definition.describe() }));
  const handlers = [tools, resources, prompts].flatMap((definitions) =>
    Object.entries<{ handler: Handler }>(definitions),
  );
  const manifest = (): object => ({
    ...about,
    tools: described(tools),
    resources: described(resources),
    prompts: described(prompts),
  });
  return Object.defineProperty(
    Object.fromEntries(handlers.map(([name, { handler }]) => [name, handler])),
    MANIFEST,
    { value: manifest },
  );
}
