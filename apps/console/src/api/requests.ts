import { CATALOG_PATH, McpClient, textIn } from '@toolbus/client';
import * as z from 'zod';
import { jsonBody, readReply } from './http.ts';
import { sendWithKey } from './session.ts';

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** Encodes each value as one step of the path. */
export const path = (parts: TemplateStringsArray, ...values: string[]): string =>
  String.raw(parts, ...values.map(encodeURIComponent));

export async function request<Reply>(
  method: Method,
  to: string,
  reply: z.ZodType<Reply>,
  body?: unknown,
): Promise<Reply> {
  return readReply(
    await sendWithKey(`/api${to}`, { method, ...(body !== undefined && jsonBody(body)) }),
    reply,
  );
}

/** For a change whose reply is of no interest. */
export async function change(method: Method, to: string, body?: unknown): Promise<void> {
  await request(method, to, z.unknown(), body);
}

/** With a source, its own endpoint. */
export const mcpClient = (source?: string): McpClient =>
  new McpClient('toolbus-console', async (post) => {
    const response = await sendWithKey(source ? path`/servers/${source}/mcp` : CATALOG_PATH, post);
    return {
      status: response.status,
      contentType: response.headers.get('content-type'),
      text: textIn(response),
    };
  });
