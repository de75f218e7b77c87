import { unescape } from 'node:querystring';
import type { Scope } from '@toolbus/contracts';

export interface McpPath {
  readonly transport: 'mcp' | 'sse';
  readonly scope: Scope;
}

const WHOLE: McpPath = { transport: 'mcp', scope: {} };
const MCP_PATH = /^(?:\/(servers|profiles)\/([^/]+))?\/(mcp|sse)\/?$/;

export function parseMcpPath(path: string): McpPath | undefined {
  if (path === '/mcp') return WHOLE;
  const [, kind, encoded = '', transport] = MCP_PATH.exec(path) ?? [];
  if (transport !== 'mcp' && transport !== 'sse') return undefined;
  const name = unescape(encoded).normalize('NFC');
  return {
    transport,
    scope: kind === 'servers' ? { source: name } : kind === 'profiles' ? { profile: name } : {},
  };
}
