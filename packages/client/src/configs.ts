export interface Connection {
  /** An MCP endpoint. */
  readonly url: string;
  /** Left out where the gateway is anonymous. */
  readonly key?: string;
}

export interface McpClientApp {
  readonly id: string;
  readonly title: string;
  /** Where its config is kept. */
  readonly file: string;
  readonly note?: string;
  config(connection: Connection): string;
}

export const KEY_PLACEHOLDER = '<key>';

const headers = ({ key }: Connection) => key !== undefined && { headers: { Authorization: `Bearer ${key}` } };

const json =
  (root: string, entry: (connection: Connection) => object) =>
  (connection: Connection): string =>
    JSON.stringify({ [root]: { toolbus: entry(connection) } }, null, 2);

const typedEntry = (to: Connection): object => ({ type: 'http', url: to.url, ...headers(to) });

/** The form that most clients take. */
export const commonConfig = json('mcpServers', typedEntry);

// A URL and a key are ASCII, for which JSON's strings are TOML's too.
const codexConfig = ({ url, key }: Connection): string =>
  [
    '[mcp_servers.toolbus]',
    `url = ${JSON.stringify(url)}`,
    ...(key === undefined ? [] : [`http_headers = { Authorization = ${JSON.stringify(`Bearer ${key}`)} }`]),
  ].join('\n');

export const CLIENT_APPS: readonly McpClientApp[] = [
  { id: 'claude-code', title: 'Claude Code', file: '.mcp.json in your project', config: commonConfig },
  {
    id: 'claude-desktop',
    title: 'Claude Desktop',
    file: 'claude_desktop_config.json (Settings, Developer, Edit Config)',
    note: 'It speaks only stdio here, so the toolbus command must be installed on its machine.',
    config: json('mcpServers', ({ url, key }) => ({
      command: 'toolbus',
      args: ['stdio', '--url', url],
      ...(key !== undefined && { env: { TOOLBUS_KEY: key } }),
    })),
  },
  { id: 'codex', title: 'Codex', file: '~/.codex/config.toml', config: codexConfig },
  {
    id: 'cursor',
    title: 'Cursor',
    file: '~/.cursor/mcp.json',
    config: json('mcpServers', (to) => ({ url: to.url, ...headers(to) })),
  },
  {
    id: 'gemini',
    title: 'Gemini CLI',
    file: '~/.gemini/settings.json',
    config: json('mcpServers', (to) => ({ httpUrl: to.url, ...headers(to) })),
  },
  {
    id: 'vscode',
    title: 'VS Code',
    file: '.vscode/mcp.json in your project',
    config: json('servers', typedEntry),
  },
  {
    id: 'windsurf',
    title: 'Windsurf',
    file: '~/.codeium/windsurf/mcp_config.json',
    config: json('mcpServers', (to) => ({ serverUrl: to.url, ...headers(to) })),
  },
  {
    id: 'zed',
    title: 'Zed',
    file: '~/.config/zed/settings.json',
    config: json('context_servers', (to) => ({ url: to.url, ...headers(to) })),
  },
];
