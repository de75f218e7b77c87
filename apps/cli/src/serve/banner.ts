import type { DataFolder } from '../data-folder.ts';

/** Never prints the key: standard output often ends up in a log. */
export function banner(url: string, folder: DataFolder, anonymous: boolean): string {
  const isFromVariable = process.env.TOOLBUS_ADMIN_KEY !== undefined;
  const headers = anonymous ? {} : { headers: { Authorization: 'Bearer <key>' } };
  return [
    `Toolbus is listening on ${url}/mcp`,
    `The admin's key is in ${isFromVariable ? 'TOOLBUS_ADMIN_KEY' : folder.pathOf('admin-key')}`,
    '',
    `Paste this into your MCP client's config${anonymous ? '' : ', with the key in place of <key>'}:`,
    JSON.stringify(
      { mcpServers: { toolbus: { type: 'http', url: `${url}/mcp`, ...headers } } },
      undefined,
      2,
    ),
    '',
  ].join('\n');
}
