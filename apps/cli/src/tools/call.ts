import type { McpClient, Progress, Tool } from '@toolbus/client';
import type { CallOptions } from '../commands/tools.ts';
import { plain } from '../output.ts';
import { readArguments } from './arguments.ts';
import { openMcpClients } from './gateway-client.ts';
import { askInTerminal } from './questions.ts';
import { printResult } from './result.ts';

const BAR_CELLS = 20;

const { stderr } = process;

function clearProgress(): void {
  if (!stderr.isTTY) return;
  stderr.cursorTo(0);
  stderr.clearLine(0);
}

function showProgress({ progress, total, message = '' }: Progress): void {
  const line = plain(`${progress}${total === undefined ? '' : `/${total}`} ${message}`).trimEnd();
  if (!stderr.isTTY) return console.error(line);
  const filled = total ? Math.round(BAR_CELLS * Math.min(1, Math.max(0, progress / total))) : undefined;
  const bar = filled === undefined ? '' : `${'█'.repeat(filled).padEnd(BAR_CELLS, '░')} `;
  clearProgress();
  stderr.write((bar + line).slice(0, (stderr.columns || 80) - 1));
}

async function findTool(name: string, options: CallOptions): Promise<{ client: McpClient; tool: Tool }> {
  const { catalog, own } = await openMcpClients(options);
  // A profile's own tools, such as run_code, are not in the catalog.
  for (const client of new Set([catalog, own])) {
    const tool = (await client.listTools()).find((each) => each.name === name);
    if (tool) return { client, tool };
  }
  // It is sent all the same: the gateway says why it is unknown, and suggests another.
  return { client: own, tool: { name } };
}

/** Ctrl-C needs no handler: the connection closes with the process, and that cancels the call. */
export async function callTool(name: string, pairs: readonly string[], options: CallOptions): Promise<void> {
  const { client, tool } = await findTool(name, options);
  const result = await client
    .callTool(tool, await readArguments(tool, pairs, options.args), {
      onProgress: showProgress,
      ...(process.stdin.isTTY &&
        stderr.isTTY && {
          ask(question) {
            clearProgress();
            return askInTerminal(question);
          },
        }),
    })
    .finally(clearProgress);
  await printResult(result, options);
}
