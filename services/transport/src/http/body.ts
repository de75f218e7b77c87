import { isUtf8 } from 'node:buffer';
import type { IncomingMessage } from 'node:http';
import { cancelled, ErrorCode, limits, type Payload, payloadOf, ToolbusError } from '@toolbus/contracts';
import { tooLarge } from '@toolbus/protocol';

/** Refuses a body over the limit as soon as that is known, without holding on to it. */
export function readJsonBody(
  request: IncomingMessage,
  maxBytes: number = limits.messageBytes,
): Promise<Payload> {
  return new Promise((resolve, reject) => {
    // A web page can post a form or plain text to any address without asking, but not JSON.
    if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) {
      throw new ToolbusError(
        ErrorCode.UnsupportedMedia,
        'The body must be JSON, sent with "Content-Type: application/json".',
      );
    }
    if (Number(request.headers['content-length']) > maxBytes) throw tooLarge(maxBytes);

    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      if (size > maxBytes) return;
      chunks.push(chunk);
      if ((size += chunk.length) <= maxBytes) return;
      chunks.length = 0;
      reject(tooLarge(maxBytes));
    });
    request.on('error', () => reject(cancelled()));
    request.on('end', () => {
      const bytes = chunks.length === 1 && chunks[0] ? chunks[0] : Buffer.concat(chunks);
      chunks.length = 0;
      if (isUtf8(bytes)) resolve(payloadOf(bytes));
      else reject(new ToolbusError(ErrorCode.ParseError, 'The message is not valid JSON: it is not UTF-8.'));
    });
  });
}
