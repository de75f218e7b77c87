import type { IncomingMessage, ServerResponse } from 'node:http';
import { unescape } from 'node:querystring';
import { pipeline } from 'node:stream/promises';
import type { Bus } from '@toolbus/bus';
import { type Caller, ErrorCode, readSavedFile, startDownload, ToolbusError } from '@toolbus/contracts';

export const FILES_PATH = '/files/';

/** Sends one of the user's saved files, piece by piece from a service that has the shared volume. */
export async function sendSavedFile(
  bus: Bus,
  caller: Caller,
  urlPath: string,
  { method, headers }: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (method !== 'GET' && method !== 'HEAD')
    throw new ToolbusError(ErrorCode.InvalidRequest, 'A saved file is downloaded with GET.');
  const path = unescape(urlPath.slice(FILES_PATH.length));
  const pieceAt = (offset: number) => bus.request(readSavedFile, { user: caller.id, path, offset });
  const { size, mimeType, body } = await bus.request(startDownload, {
    caller,
    path,
    client: headers['user-agent'],
    isHead: method === 'HEAD',
  });

  async function* pieces(): AsyncGenerator<Buffer> {
    if (method === 'HEAD') return;
    for (let offset = 0; offset < size;) {
      const piece = Buffer.from(offset === 0 ? body : (await pieceAt(offset)).body, 'base64');
      if (piece.length === 0) throw new Error('The file became shorter.');
      offset += piece.length;
      yield piece;
    }
  }

  response.writeHead(200, {
    'content-type': mimeType,
    'content-length': size,
    'cache-control': 'private, no-store',
    // Its content came from the web, and must never run as a page of the gateway's.
    'content-disposition': 'attachment',
    'content-security-policy': 'sandbox',
    'x-content-type-options': 'nosniff',
  });
  // A failure cuts the connection short of the stated length, which is how the client learns of it.
  await pipeline(pieces, response).catch(() => {});
}
