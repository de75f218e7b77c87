// A stdio server that lists the tools in a file, and does nothing else.
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { NEWEST_LEGACY, resultText } from '@toolbus/protocol';
import { z } from 'zod';

const Request = z.object({ id: z.unknown().optional(), method: z.string() });
const serverInfo = { name: 'catalog', version: '1.0.0' };
const results = new Map([
  ['initialize', JSON.stringify({ protocolVersion: NEWEST_LEGACY, capabilities: { tools: {} }, serverInfo })],
  ['tools/list', `{"tools":${readFileSync(process.argv[2] ?? '', 'utf8')}}`],
]);

for await (const line of createInterface(process.stdin)) {
  const { id, method } = Request.parse(JSON.parse(line));
  if (id !== undefined) console.log(resultText(JSON.stringify(id), results.get(method) ?? '{}'));
}
