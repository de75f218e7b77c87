import { readdir, readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { ErrorCode, ToolbusError } from '@toolbus/contracts';
import { getMimeType } from 'hono/utils/mime';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "img-src 'self' data:",
  'media-src data:',
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  // No text can become markup, even by a mistake in our own code.
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join('; ');

interface ConsoleFile {
  readonly plain: Buffer;
  readonly gzipped: Buffer;
  readonly headers: Record<string, string>;
}

export type SendConsoleFile = (path: string, request: IncomingMessage, response: ServerResponse) => void;

async function load(file: string, caching: string): Promise<ConsoleFile> {
  const plain = await readFile(file);
  const headers = {
    'content-type': getMimeType(file) ?? 'application/octet-stream',
    'cache-control': caching,
    'content-security-policy': POLICY,
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
    vary: 'accept-encoding',
  };
  return { plain, gzipped: await promisify(gzip)(plain), headers };
}

/** Holds the few built files in memory, so that no request's path ever reaches the file system. */
export async function loadConsole(folder: string): Promise<SendConsoleFile> {
  const files = new Map([['/', await load(join(folder, 'index.html'), 'no-cache')]]);
  // Each has a hash of its content in its name.
  for (const name of await readdir(join(folder, 'assets')))
    files.set(`/assets/${name}`, await load(join(folder, 'assets', name), 'max-age=31536000, immutable'));

  return (path, { method, headers }, response) => {
    const file = method === 'GET' || method === 'HEAD' ? files.get(path) : undefined;
    if (!file) throw new ToolbusError(ErrorCode.NotFound, 'There is nothing here. The MCP endpoint is /mcp.');
    const takesGzip = /\bgzip\b/.test(headers['accept-encoding'] ?? '');
    const body = takesGzip ? file.gzipped : file.plain;
    const encoding = takesGzip && { 'content-encoding': 'gzip' };
    response.writeHead(200, { ...file.headers, ...encoding, 'content-length': body.length }).end(body);
  };
}
