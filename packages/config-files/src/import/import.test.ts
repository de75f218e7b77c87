import { ServerEntry } from '@toolbus/contracts';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hintsFor, inFolder, planImport, projectFolderOf } from './index.ts';

const ENDPOINT = 'https://example.com/mcp';

const plan = (content, file = 'mcp.json') =>
  planImport(typeof content === 'string' ? content : JSON.stringify(content), {
    file,
    folder: '/project',
    home: '/home/ana',
    isGateway: (url) => url.port === '7411',
  });

const CODEX = `model = "o3"

[mcp_servers.a]
command = "npx"
args = ["-y", "pkg"]
env_vars = ["REGION"]
startup_timeout_sec = 20
disabled_tools = ["drop"]

[mcp_servers.a.env]
KEY = "k"

[mcp_servers.b]
url = "${ENDPOINT}"
enabled = false
bearer_token_env_var = "TOKEN"
http_headers = { "X-Team" = "blue" }
env_http_headers = { "X-Key" = "KEY" }
`;

const formats: [string, unknown, object[]][] = [
  [
    "an Obsidian plugin's data.json",
    {
      apiKey: 'sk-unrelated',
      mcpServers: [
        { name: 'a', type: 'HTTP', enabled: false, url: ENDPOINT, command: '', args: [], env: null },
        { name: 'b', type: 'stdio', command: 'npx', url: '', prefix: '', instances: 'pool' },
      ],
    },
    [
      { url: ENDPOINT, enabled: false },
      { command: 'npx', prefix: '', instances: 'pool' },
    ],
  ],
  [
    'Claude Desktop',
    {
      globalShortcut: '',
      mcpServers: { a: { command: 'npx', args: ['-y', 'pkg'], env: { PASS: 'pa$WORD', PORT: 80 } } },
    },
    [{ command: 'npx', args: ['-y', 'pkg'], env: { PASS: 'pa$WORD', PORT: '80' } }],
  ],
  [
    'Claude Code',
    {
      mcpServers: { a: { type: 'streamable-http', url: '${BASE:-https://example.com}/mcp' } },
      projects: { '/other': { mcpServers: { b: { command: 'node', args: ['server.js'] } } } },
    },
    [{ url: '${BASE:-https://example.com}/mcp' }, { command: 'node', args: ['server.js'], cwd: '/other' }],
  ],
  [
    'Cursor',
    {
      mcpServers: {
        a: { url: ENDPOINT, headers: { Key: '${env:KEY}' } },
        b: { command: '${userHome}/bin/x', args: ['${workspaceFolder}${/}src'] },
        c: { command: 'npx -y pkg' },
      },
    },
    [
      { url: ENDPOINT, headers: { Key: '${KEY}' } },
      { command: '/home/ana/bin/x', args: ['/project/src'] },
      { command: 'npx', args: ['-y', 'pkg'] },
    ],
  ],
  [
    'VS Code',
    `\uFEFF{\r\n// Team\r\n"inputs": [],\r\n"servers": {"a": {"type": "sse", "url": "${ENDPOINT}", "headers": {"Key": "\${input:api-key}"},},},}`,
    [{ type: 'sse', url: ENDPOINT, headers: { Key: '${API_KEY}' } }],
  ],
  [
    "VS Code's settings",
    '{"tabs": 1, "tabs": 2, "mcp": {"servers": {"a": {"command": "x"}}}}',
    [{ command: 'x' }],
  ],
  [
    'Windsurf',
    { mcpServers: { a: { serverUrl: ENDPOINT, disabled: true, disabledTools: ['drop'] } } },
    [{ url: ENDPOINT, enabled: false, hideTools: ['drop'] }],
  ],
  [
    'Gemini CLI',
    {
      mcp: { excluded: ['b'] },
      mcpServers: {
        a: { httpUrl: ENDPOINT, headers: { Authorization: 'Token $token' }, timeout: 5000 },
        b: { command: 'x', cwd: './sub', excludeTools: ['drop'] },
      },
    },
    [
      { url: ENDPOINT, headers: { Authorization: 'Token ${token}' }, timeouts: { callSeconds: 5 } },
      { command: 'x', cwd: '/project/sub', hideTools: ['drop'], enabled: false },
    ],
  ],
  [
    'Codex',
    CODEX,
    [
      {
        command: 'npx',
        args: ['-y', 'pkg'],
        env: { KEY: 'k', REGION: '${REGION:-}' },
        timeouts: { startSeconds: 20 },
        hideTools: ['drop'],
      },
      {
        url: ENDPOINT,
        enabled: false,
        headers: { Authorization: 'Bearer ${TOKEN}', 'X-Team': 'blue', 'X-Key': '${KEY}' },
      },
    ],
  ],
  [
    'Zed',
    {
      context_servers: {
        a: { url: ENDPOINT },
        b: { command: { path: 'x', args: ['-v'], env: { A: '1' } }, settings: {} },
      },
    },
    [{ url: ENDPOINT }, { command: 'x', args: ['-v'], env: { A: '1' } }],
  ],
  ['our own export', { a: { type: 'stdio', command: 'x', args: [], env: {} } }, [{ command: 'x' }]],
];

test.each(formats)('reads %s', (_, content, expected) => {
  const { servers, skipped } = plan(content);
  expect(skipped).toEqual([]);
  expect(servers.map(({ entry }) => entry)).toEqual(
    expected.map((entry, index) => ServerEntry.parse({ name: 'abc'[index], ...entry })),
  );
});

test.each([
  [{ name: 'a/b', command: 'x' }, '"name" must not contain'],
  [{ command: 'x' }, '"name" is required'],
  [{ name: 'good', command: 'x' }, 'same name'],
  [{ name: 'a', type: 'websocket', url: ENDPOINT }, '"type" must be'],
  [{ name: 'a', source: 'extension' }, 'neither a command nor a URL'],
  [{ name: 'a', command: 'x', url: ENDPOINT }, 'both a command and a URL'],
  [{ name: 'a', command: 'x', disabled: 'yes' }, '"disabled" must be true or false'],
  [{ name: 'a', command: 'x', env: { KEY: '${env:TOOLBUS_SECRET}' } }, 'TOOLBUS_'],
  [{ name: 'a', command: '${config:python.path}' }, 'only its editor knows'],
  [{ name: 'a', command: 'toolbus', args: ['stdio'] }, 'Toolbus itself'],
  [{ name: 'a', url: 'http://127.0.0.1:7411/mcp' }, 'Toolbus itself'],
  [{ name: 'a', command: '${env:my-tool}' }, 'Rename that variable'],
  [null, 'not an object'],
])('skips %j with its reason, and keeps the rest', (bad, reason) => {
  const { servers, skipped } = plan({ mcpServers: [{ name: 'good', command: 'x' }, bad] });
  expect(servers).toHaveLength(1);
  expect(skipped).toEqual([{ name: bad?.name ?? '(entry 2)', reason: expect.stringContaining(reason) }]);
});

test('says what did not carry over, and never offers more tools than the client did', () => {
  const { servers } = plan({
    servers: { a: { command: 'x', envFile: '.env', includeTools: ['read'], env: { KEY: '${input:key}' } } },
  });
  expect(servers).toMatchObject([
    {
      entry: { enabled: false },
      notes: [
        expect.stringContaining('allowed only some'),
        'Not carried over: "envFile".',
        'Set KEY where Toolbus runs.',
      ],
    },
  ]);
  expect(hintsFor([servers[0].entry])).toEqual([expect.stringContaining('HOME')]);
  expect(hintsFor([ServerEntry.parse({ name: 'a', url: ENDPOINT })])).toEqual([]);
});

test('a file that cannot be read is named with its line, and never quoted', () => {
  expect(() => plan('[mcp_servers.a]\ntoken = sk-secret', 'config.toml')).toThrow(
    /^config\.toml, line 2: (?![^]*sk-secret)/,
  );
  expect(() => plan('{"servers": {"a": {},\n"a": {}}}')).toThrow('line 2: "a" appears twice');
  expect(() => plan({ theme: 'dark' })).toThrow('lists no MCP servers');
});

test.each([
  [{ command: 'npx', args: ['-y', '@scope/pkg', '/data', '--url=https://example.com'] }, undefined],
  [{ command: 'node', args: ['/srv/server.js'] }, undefined],
  [{ command: 'x', cwd: '/srv' }, '/srv'],
  [{ command: './server' }, '/project'],
  [{ command: 'npm', args: ['start'] }, '/project'],
  [{ command: 'npx', args: ['-y', 'pkg', '.'] }, '/project'],
  [{ command: 'uvx', args: ['pkg', '--db=data.db'] }, '/project'],
  [{ command: 'npx', args: ['pkg'], env: { FILE: 'memory.json' } }, '/project'],
  [{ command: 'x', cwd: '../sibling' }, '/project/../sibling'],
])('%j runs in %s', (fields, cwd) => {
  const entry: any = inFolder(ServerEntry.parse({ name: 'a', ...fields }), '/project');
  expect(entry.cwd).toBe(cwd);
});

test.each(['.mcp.json', '.vscode/mcp.json', '.codex/config.toml', '.obsidian/plugins/agent/data.json'])(
  '%s belongs to the project around it',
  (path) => expect(projectFolderOf(`/project/${path}`)).toBe('/project'),
);

test('every entry, whatever it holds, is either valid or skipped', () => {
  const keys = [
    'type',
    'command',
    'args',
    'env',
    'env_vars',
    'cwd',
    'url',
    'httpUrl',
    'headers',
    'env_http_headers',
    'bearer_token_env_var',
    'timeouts',
    'enabled',
  ];
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom('x', 'stdio', ENDPOINT, ['${env:A}'], { A: '$B' }, { toString: 1 }, [
      { name: { toString: 1 } },
    ]),
  );
  const entries = fc.array(fc.dictionary(fc.constantFrom(...keys), value, { maxKeys: 4 }));
  fc.assert(
    fc.property(entries, (all) => {
      const { servers, skipped } = plan({
        mcpServers: all.map((entry, index) => ({ ...entry, name: `s${index}` })),
      });
      expect(servers.length + skipped.length).toBe(all.length);
      for (const { entry } of servers) expect(ServerEntry.parse(entry)).toEqual(entry);
    }),
    { seed: 1, numRuns: 500 },
  );
});
