import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ToolbusError } from '@toolbus/contracts';
import { tempFolder } from '@toolbus/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { JsonDocument } from './json-document.ts';
import { defaultConfig, readConfig } from './toolbus-config.ts';

function read(content) {
  const file = join(tempFolder(), 'toolbus.json');
  writeFileSync(file, content);
  return readConfig(file);
}

const CLEAN = '{\n"mcpServers": [\n{"name": "날씨", "type": "http", "url": "https://example.com/mcp"}\n]\n}';

test('the default is no servers, and folders start at the file', async () => {
  expect(defaultConfig('/srv').servers).toEqual([]);
  const { servers, settings }: any = await read('{"toolGroups": {"directory": "plugins"}}');
  expect(servers).toEqual([]);
  expect(settings.toolGroups.directory).toBe(join(dirname(settings.file), 'plugins'));
});

test.each([
  ['a byte-order mark and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['comments and trailing commas', `// Ours\n${CLEAN.replace('}\n]', '}, /* more */ ],')}`],
  ['a decomposed name', CLEAN.normalize('NFD')],
  ['a type in capitals', CLEAN.replace('"http"', '"HTTP"')],
  ['a map with no type', '{"mcpServers": {"날씨": {"url": "https://example.com/mcp"}}}'],
])('a file with %s reads like a clean one', async (_, content) => {
  const { servers } = await read(content);
  expect(servers).toMatchObject([{ name: '날씨', type: 'http', enabled: true, instances: 'per-user' }]);
  expect(servers).toEqual((await read(CLEAN)).servers);
});

test.each([
  ['', 'is empty'],
  ['```json\n{}\n```', 'Remove the Markdown fence'],
  ['{"limits": NaN}', 'go without double quotes'],
  ['{\n"mcpServers": []\n"limits": {}}', 'line 3: comma expected'],
  ['{\n“mcpServers”: []}', 'line 2: invalid symbol. Use straight double quotes'],
  ['{"mcpServers": {"a": {\n"command": "C:\\Users"}}}', 'Write each backslash twice'],
  ['{"mcpServers": {"a": {"command": "x"},\n"a": {}}}', 'line 2: "a" appears twice'],
  ['{"mcpServers": {"a": {\n\n"comand": "x"}}}', 'line 3: "mcpServers.a.comand" is not a known setting'],
  [
    '{"mcpServers": [{"name": "a", "command": "x"},\n{"name": "a", "command": "y"}]}',
    'line 2: "name" must be unique',
  ],
  ['{"mcpServers": "files"}', '"mcpServers" must be an array'],
  ['['.repeat(100_000), 'nested more than 256 levels'],
  [Buffer.from('{"$schema": "é"}', 'latin1'), 'is not UTF-8'],
  [' '.repeat(2 ** 24 + 1), 'larger than 16 MiB'],
])('bad file %# is refused with its cause', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test('any JSON reads as JSON.parse reads it', () => {
  fc.assert(
    fc.property(fc.json({ stringUnit: 'binary' }), (text) => {
      expect(JSON.stringify(new JsonDocument('f', text).value)).toBe(JSON.stringify(JSON.parse(text)));
    }),
    { seed: 1 },
  );
});

test('a damaged file is read, or refused with an error that names it', async () => {
  const damage = [fc.nat(CLEAN.length), fc.nat(5), fc.string({ maxLength: 4 })] as const;
  await fc.assert(
    fc.asyncProperty(...damage, async (at, cut, inserted) => {
      const outcome = await read(CLEAN.slice(0, at) + inserted + CLEAN.slice(at + cut)).then(
        () => 'read',
        (error) => (error instanceof ToolbusError ? error.message : error),
      );
      expect(outcome).toMatch(/^read$|toolbus\.json, line \d+: /);
    }),
    { seed: 1, numRuns: 200 },
  );
});
