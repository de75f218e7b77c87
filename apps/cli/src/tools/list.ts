import { createToolSearch, fieldsOf, summaryOf, type Tool, typeLabel } from '@toolbus/client';
import type { ToolsOptions } from '../commands/tools.ts';
import { ExitCode, note, paint, plain, plainLines, printJson, report } from '../output.ts';
import { table } from '../table.ts';
import { openMcpClients } from './gateway-client.ts';

function describe(tool: Tool): string[] {
  const fields = fieldsOf(tool.inputSchema);
  const rows = fields.map((field) =>
    [
      field.name,
      typeLabel(field),
      field.required && field.fallback === undefined ? '(required)' : (field.fallback ?? ''),
      field.description ?? '',
    ].map(plain),
  );
  const pairs = fields.filter(({ required }) => required).map(({ name }) => `${name}=…`);
  return [
    paint('bold', plain(tool.name)),
    ...(tool.description ? [plainLines(tool.description)] : []),
    '',
    ...(rows.length > 0
      ? table(['ARGUMENT', 'TYPE', 'DEFAULT', 'MEANING'], rows)
      : ['It takes no arguments.']),
    '',
    paint('dim', plain(['toolbus call', tool.name, ...pairs].join(' '))),
  ];
}

/** One line for each tool: cut to fit a terminal, and with no headings in a pipe. */
function lines(tools: readonly Tool[]): string[] {
  const { isTTY, columns } = process.stdout;
  if (!isTTY) return tools.map((tool) => `${plain(tool.name)}\t${plain(summaryOf(tool))}`);
  const room = Math.max(
    20,
    (columns || 80) - 3 - tools.reduce((most, { name }) => Math.max(most, name.length), 0),
  );
  const fit = (text: string): string => (text.length > room ? `${text.slice(0, room - 1)}…` : text);
  const rows = tools.map((tool) => [paint('cyan', plain(tool.name)), fit(plain(summaryOf(tool)))]);
  return table(['TOOL', 'DESCRIPTION'], rows);
}

export async function listTools(words: readonly string[], options: ToolsOptions): Promise<void> {
  const tools = await (await openMcpClients(options)).catalog.listTools();
  const query = words.join(' ');
  const named = tools.find(({ name }) => name === query);
  if (named) return report(options, [named], describe(named));

  const found = createToolSearch(tools)(query);
  if (found.length > 0) return report(options, found, lines(found));
  if (options.json) printJson([]);
  if (query === '')
    return note(options, 'You have no tools yet. An admin adds them with "toolbus servers add".');
  note(options, `No tool matches "${query}".`);
  process.exitCode = ExitCode.Failed;
}
