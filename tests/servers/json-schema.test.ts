import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { startGateway } from '../support/gateway.ts';
import { fromRoot } from '../support/toolbus.ts';

const read = (path) => readFileSync(fromRoot(path), 'utf8');

const isValid = new Ajv({
  keywords: ['allowComments', 'allowTrailingCommas'],
  allowUnionTypes: true,
}).compile(JSON.parse(read('dist/toolbus.schema.json')));

const entries = [
  {
    name: '😀'.repeat(50),
    command: 'npx',
    args: ['-y', 8080],
    env: { DEBUG: true },
    roots: [{ uri: 'file:///srv' }],
  },
  { name: 'web', type: 'HTTP', url: '${BASE}/mcp', headers: { 'X-Id': 7 }, timeouts: { callSeconds: 5 } },
  {
    name: 'old',
    type: 'sse',
    url: 'https://example.com/sse',
    instances: 'pool',
    prefix: '',
    hideTools: ['x'],
  },
].map((entry) => ({ ...entry, enabled: false }));

test.each([
  ['array', entries],
  ['map', Object.fromEntries(entries.map(({ name, ...entry }) => [name, entry]))],
])('the schema and the gateway both accept the %s form', async (_, mcpServers) => {
  const config = {
    $schema: './toolbus.schema.json',
    mcpServers,
    profiles: { readers: { allow: ['web_*'] } },
  };
  const gateway = await startGateway({ config });
  expect((await gateway.api('GET', '/servers')).body).toHaveLength(3);
  expect([isValid(JSON.parse(readFileSync(gateway.configFile, 'utf8'))), isValid.errors]).toEqual([
    true,
    null,
  ]);
});

test.each(['README.md', 'docs/servers.md'])('the schema accepts the configs in %s', (page) => {
  const configs = [...read(page).matchAll(/```json\n([^`]*"mcpServers"[^`]*)```/g)].map(([, text]) =>
    JSON.parse(text),
  );
  expect(configs).not.toEqual([]);
  expect(configs.filter((config) => !isValid(config))).toEqual([]);
});

test.each([
  { mcpServer: [] },
  { mcpServers: [{ command: 'x' }] },
  { mcpServers: [{ name: 'x'.repeat(51), command: 'x' }] },
  { mcpServers: { 'a\\b': { command: 'x' } } },
  { mcpServers: { a: { type: 'http', command: 'x' } } },
  { mcpServers: { a: { url: 'example.com' } } },
  { mcpServers: { a: { command: 'x', instances: 'many' } } },
])('the schema refuses %j', (config) => expect(isValid(config)).toBe(false));
