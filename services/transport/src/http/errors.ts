import type { ServerResponse } from 'node:http';
import { ErrorCode, type JsonText, type Payload, type ToolbusError } from '@toolbus/contracts';
import { writePayload } from '@toolbus/protocol';

const statusByCode = new Map<number, number>([
  [ErrorCode.InternalError, 500],
  [ErrorCode.Unavailable, 503],
  [ErrorCode.OutcomeUnknown, 502],
  [ErrorCode.TimedOut, 504],
  [ErrorCode.TooLarge, 413],
  [ErrorCode.Unauthorized, 401],
  [ErrorCode.Forbidden, 403],
  [ErrorCode.NotFound, 404],
  [ErrorCode.Conflict, 409],
  [ErrorCode.MethodNotAllowed, 405],
  [ErrorCode.UnsupportedMedia, 415],
  [ErrorCode.RateLimited, 429],
]);

export const statusOf = ({ code }: ToolbusError): number => statusByCode.get(code) ?? 400;

export function sendJson(
  response: ServerResponse,
  status: number,
  text: Payload,
  headers?: Record<string, string>,
): void {
  response.writeHead(status, {
    'content-type': 'application/json',
    'content-length': typeof text === 'string' ? Buffer.byteLength(text) : text.length,
    ...headers,
  });
  writePayload(response, text);
  response.end();
}

/** The body of every error outside MCP. */
export const apiError = ({ code, message }: ToolbusError): JsonText =>
  JSON.stringify({ error: { code, message } });
