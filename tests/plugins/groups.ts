import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { textOf } from '../support/clients.ts';
import { startGateway } from '../support/gateway.ts';

/** Writes a plain JavaScript group. `handlers` maps each tool's name to the source of its function. */
export function writeGroup(
  gateway,
  name,
  handlers: Record<string, string>,
  { preamble = '', ...manifest }: any = {},
) {
  const folder = join(gateway.folder, 'tools', name);
  mkdirSync(folder, { recursive: true });
  const tools = Object.keys(handlers).map((tool) => ({
    name: tool,
    description: tool,
    inputSchema: { type: 'object' },
  }));
  const members = Object.entries(handlers).map(([tool, source]) => `${tool}: ${source}`);
  writeFileSync(
    join(folder, 'manifest.json'),
    JSON.stringify({ name, version: '1.0.0', tools, ...manifest }, null, 2),
  );
  writeFileSync(join(folder, 'index.mjs'), `${preamble}\nexport default { ${members.join(',\n')} };\n`);
  return folder;
}

export const whitelist = (gateway, entries, config = {}) =>
  gateway.writeConfig({ toolGroups: { whitelist: entries }, ...config });

/** `prepare` writes the groups, and returns the whitelist. */
export async function startWithGroups(options, prepare) {
  const gateway = await startGateway({
    ...options,
    prepare: (fresh) => whitelist(fresh, prepare(fresh), options.config),
  });
  const client = await gateway.connect(options.client);
  /** The text of the result, or of the error. */
  const call = (name, args = {}) =>
    client.callTool({ name, arguments: args }).then(textOf, (error) => error.message);
  return { gateway, client, call };
}
