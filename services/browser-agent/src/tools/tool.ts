import type { HandlerContext } from '@toolbus/plugin-sdk';
import * as z from 'zod';
import type { Agent } from '../agent.ts';
import type { Session } from '../sessions/session.ts';
import { causeOf } from '../text.ts';

export interface ToolContext extends Agent, Pick<HandlerContext, 'signal' | 'progress'> {
  /** The caller's id. */
  readonly user: string;
}

/** A string is a text block. */
export type Block = string | { readonly type: 'image' | 'resource_link' };

interface Described {
  readonly name: string;
  readonly description: string;
  readonly isReadOnly?: boolean;
  /** JSON Schema that is checked but not listed, since model APIs refuse conditions at the top of a schema. */
  readonly conditions?: object;
}

interface Spec<Shape extends z.ZodRawShape, Context> extends Described {
  readonly input: Shape;
  /** What an error starts with. */
  readonly failure?: string | ((args: z.infer<z.ZodObject<Shape>>) => string);
  readonly run: (args: z.infer<z.ZodObject<Shape>>, context: Context) => Promise<Block[]>;
}

export interface Tool extends Described {
  readonly input: z.ZodType;
  readonly run: (args: unknown, context: ToolContext) => Promise<object>;
}

function runnerOf<Shape extends z.ZodRawShape, Context>({ input, run, failure }: Spec<Shape, Context>) {
  const schema = z.object(input);
  return async (given: unknown, context: Context): Promise<object> => {
    const args = schema.parse(given);
    try {
      const blocks = await run(args, context);
      return {
        content: blocks.map((block) => (typeof block === 'string' ? { type: 'text', text: block } : block)),
      };
    } catch (error) {
      const start = typeof failure === 'function' ? failure(args) : failure;
      const text = start ? `${start}: ${causeOf(error)}` : causeOf(error);
      return { content: [{ type: 'text', text }], isError: true };
    }
  };
}

export const defineTool = <Shape extends z.ZodRawShape>(spec: Spec<Shape, ToolContext>): Tool => ({
  ...spec,
  input: z.object(spec.input),
  run: runnerOf(spec),
});

export interface SessionContext extends ToolContext {
  readonly id: string;
  readonly session: Session;
}

const InSession = z.object({ session_id: z.string() });

/** A tool that takes the id of one of the caller's own sessions. */
export function defineSessionTool<Shape extends z.ZodRawShape>(spec: Spec<Shape, SessionContext>): Tool {
  const run = runnerOf(spec);
  return {
    ...spec,
    input: InSession.extend(spec.input),
    run(args, context) {
      const { session_id: id } = InSession.parse(args);
      return run(args, { ...context, id, session: context.sessions.get(context.user, id) });
    },
  };
}

export function definitionOf({ name, description, input, isReadOnly }: Tool) {
  const { properties, required } = z.toJSONSchema(input, { io: 'input' });
  return {
    name,
    description,
    inputSchema: { type: 'object' as const, properties, required, additionalProperties: false },
    ...(isReadOnly && { annotations: { readOnlyHint: true } }),
  };
}

export const Selector = z.string().min(1).describe('CSS, or a ref such as e12');
export const PageNumber = z.int().min(1).max(99_999).default(1);
