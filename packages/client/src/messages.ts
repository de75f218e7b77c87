// The parts of MCP's messages that are shown to people. A part that is malformed is left out, not the whole.
import { ErrorCode, type JsonText, ToolbusError } from '@toolbus/contracts';
import * as z from 'zod';

const text = z.string().optional().catch(undefined);
const flag = z.boolean().optional().catch(undefined);

export const Tool = z.object({
  name: z.string(),
  title: text,
  description: text,
  inputSchema: z.unknown().optional(),
  annotations: z.object({ readOnlyHint: flag, destructiveHint: flag }).optional().catch(undefined),
});
export type Tool = z.infer<typeof Tool>;

export const Contents = z.object({ uri: z.string(), mimeType: text, text, blob: text });
export type Contents = z.infer<typeof Contents>;

export const ContentBlock = z
  .discriminatedUnion('type', [
    z.object({ type: z.literal('text'), text: z.string() }),
    z.object({ type: z.enum(['image', 'audio']), data: z.string(), mimeType: z.string() }),
    z.object({ type: z.literal('resource_link'), uri: z.string(), name: text, size: z.number().optional() }),
    z.object({ type: z.literal('resource'), resource: Contents }),
  ])
  .catch(({ input }) => ({ type: 'text' as const, text: JSON.stringify(input) }));
export type ContentBlock = z.infer<typeof ContentBlock>;

export interface ToolResult {
  readonly content: readonly ContentBlock[];
  readonly isError: boolean;
  readonly structured: JsonText | undefined;
  /** All of it, as it was sent. */
  readonly json: JsonText;
}

export const Progress = z.object({ progress: z.number(), total: z.number().optional(), message: text });
export type Progress = z.infer<typeof Progress>;

/** A form to fill in, or with a `url`, a page to visit. */
export const Question = z.object({ message: z.string(), requestedSchema: z.unknown().optional(), url: text });
export type Question = z.infer<typeof Question>;

export type Answer =
  | { readonly action: 'accept'; readonly content?: JsonText }
  | { readonly action: 'decline' | 'cancel' };

const Refusal = z.object({ error: z.object({ code: z.number(), message: z.string() }) });

/** The error in a reply of the gateway's: the API's and JSON-RPC's have one shape. */
export function refusalIn(reply: unknown): ToolbusError | undefined {
  const error = Refusal.safeParse(reply).data?.error;
  return error && new ToolbusError(error.code, error.message);
}

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

export const notAGateway = (status: number): ToolbusError =>
  new ToolbusError(ErrorCode.Unavailable, `The reply (HTTP ${status}) is not one of Toolbus's.`);
