import { notAGateway, parseJson, refusalIn } from '@toolbus/client';
import { ErrorCode, ToolbusError } from '@toolbus/contracts';
import type * as z from 'zod';

/** Where this page was served from, which can have a path behind a proxy. */
export const GATEWAY_URL = new URL('.', location.href).href.slice(0, -1);

export async function send(path: string, request: RequestInit): Promise<Response> {
  try {
    return await fetch(GATEWAY_URL + path, request);
  } catch {
    request.signal?.throwIfAborted();
    throw new ToolbusError(ErrorCode.Unavailable, 'The gateway does not answer. Check that it is running.');
  }
}

export const refusalOf = async (response: Response): Promise<ToolbusError> =>
  refusalIn(parseJson(await response.text())) ?? notAGateway(response.status);

export async function readReply<Reply>(response: Response, reply: z.ZodType<Reply>): Promise<Reply> {
  if (!response.ok) throw await refusalOf(response);
  const parsed = reply.safeParse(parseJson(await response.text()));
  if (parsed.success) return parsed.data;
  throw new Error("The gateway's reply was not understood. If it has been upgraded, reload this page.");
}

export const jsonBody = (body: unknown) => ({
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(body),
});
