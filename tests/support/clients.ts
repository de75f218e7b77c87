import {
  Client as ModernClient,
  StreamableHTTPClientTransport as ModernHttp,
} from '@modelcontextprotocol/client';
import { StdioClientTransport as ModernStdio } from '@modelcontextprotocol/client/stdio';
import { Client as LegacyClient } from '@modelcontextprotocol/sdk/client/index.js';
import { SSEClientTransport as LegacySse } from '@modelcontextprotocol/sdk/client/sse.js';
import { StdioClientTransport as LegacyStdio } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport as LegacyHttp } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { onTestFinished } from 'vitest';
import { BIN } from './toolbus.ts';

export const MODERN = '2026-07-28';
export const eras = ['legacy', 'modern'];

const INFO = { name: 'test-client', version: '1.0.0' };

/** The SDK's 1.x client for "legacy", and its 2.x client pinned to 2026-07-28 for "modern". */
async function connect(era, transport, { capabilities = {}, prepare }: any) {
  const client: any =
    era === 'legacy'
      ? new LegacyClient(INFO, { capabilities })
      : new ModernClient(INFO, { capabilities, versionNegotiation: { mode: { pin: MODERN } } });
  prepare?.(client);
  onTestFinished(() => client.close());
  await client.connect(transport);
  return client;
}

export function connectOverHttp(url, { era = 'legacy', key, ...options }: any = {}) {
  const Transport = era === 'modern' ? ModernHttp : url.endsWith('/sse') ? LegacySse : LegacyHttp;
  const headers = key ? { authorization: `Bearer ${key}` } : {};
  return connect(era, new Transport(new URL(url), { requestInit: { headers } }), options);
}

/** Has the client start `toolbus` with these arguments. */
export function connectOverStdio(args, { era = 'legacy', env, cwd, ...options }: any = {}) {
  const Transport = era === 'modern' ? ModernStdio : LegacyStdio;
  return connect(
    era,
    new Transport({ command: process.execPath, args: [BIN, ...args], env, cwd, stderr: 'ignore' }),
    options,
  );
}

export const textOf = (result) => result.content.map((block) => block.text).join('\n');

export const toolNames = async (client) => (await client.listTools()).tools.map((tool) => tool.name);
