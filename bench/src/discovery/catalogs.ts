import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { StdioClient } from '../browser/stdio-client.ts';
import { npmPackage } from '../contenders/npm-package.ts';

function server(source: string, spec: string, bin: string, args: string[] = [], variables: string[] = []) {
  const at = spec.lastIndexOf('@');
  return { source, bin, args, variables, installed: npmPackage(spec.slice(0, at), spec.slice(at + 1)) };
}

const reference = (source: string, version: string, args?: string[], variables?: string[]) =>
  server(
    source,
    `@modelcontextprotocol/server-${source}@${version}`,
    `mcp-server-${source}`,
    args,
    variables,
  );

// Each variable gets a made-up value: a server wants it to start, and is never called.
const SERVERS = [
  reference('filesystem', '2026.8.31', ['.']),
  reference('memory', '2026.8.31'),
  reference('github', '2025.4.8'),
  reference('gitlab', '2025.4.25', [], ['GITLAB_PERSONAL_ACCESS_TOKEN']),
  reference('slack', '2025.4.25', [], ['SLACK_BOT_TOKEN', 'SLACK_TEAM_ID']),
  reference('google-maps', '0.6.2', [], ['GOOGLE_MAPS_API_KEY']),
  server('playwright', '@playwright/mcp@0.0.83', 'playwright-mcp'),
  server('notion', '@notionhq/notion-mcp-server@2.5.2', 'notion-mcp-server'),
  server('kubernetes', 'mcp-server-kubernetes@4.1.7', 'mcp-server-kubernetes'),
  server('tavily', 'tavily-mcp@0.2.22', 'tavily-mcp', [], ['TAVILY_API_KEY']),
];

const ToolList = z.object({ tools: z.array(z.looseObject({ name: z.string() })) });

export interface CapturedTool {
  /** As Toolbus publishes it. */
  readonly name: string;
  readonly definition: string;
}

export const fetchServers = (): void => SERVERS.forEach(({ installed }) => installed.fetch());

/** Runs each server just long enough to list its tools. */
export async function captureCatalogs(scratch: string): Promise<CapturedTool[]> {
  const captured: CapturedTool[] = [];
  for (const { source, bin, args, variables, installed } of SERVERS) {
    const env = Object.fromEntries(variables.map((name) => [name, 'unused']));
    await using client = new StdioClient(
      [installed.bin(bin), ...args],
      mkdtempSync(join(scratch, source)),
      env,
    );
    await client.connect();
    for (const tool of ToolList.parse(await client.request('tools/list', {})).tools)
      captured.push({ name: `${source}_${tool.name}`, definition: JSON.stringify(tool) });
  }
  return captured;
}
