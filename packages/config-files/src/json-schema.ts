import { RemoteEntry, StdioEntry } from '@toolbus/contracts';
import * as z from 'zod';
import { ConfigFile } from './toolbus-config.ts';

// JSON Schema has no flag for ignoring case.
const anyCase = (pattern: string): RegExp =>
  new RegExp(`^(${pattern.replaceAll(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`)})$`);

const typeOf = (plain: readonly string[], spellings: string) =>
  z
    .union([z.enum(plain), z.string().regex(anyCase(spellings))])
    .optional()
    .describe('The other fields tell it, if it is left out.');

/** The JSON Schema of toolbus.json, for editors. */
export function configJsonSchema(): object {
  const local = StdioEntry.extend({ type: typeOf(['stdio'], 'stdio') });
  const remote = RemoteEntry.extend({ type: typeOf(['http', 'sse'], '(streamable[-_]?)?http|sse') });
  const asArray = z.array(z.union([local, remote]));
  const asMap = z.record(
    local.shape.name,
    z.union([local.partial({ name: true }), remote.partial({ name: true })]),
  );
  const mcpServers = z
    .union([asArray, asMap])
    .optional()
    .describe('Server entries: an array, or a map by name.');
  return {
    ...z.toJSONSchema(ConfigFile.extend({ mcpServers }), { io: 'input', target: 'draft-7' }),
    title: 'toolbus.json',
    // For VS Code, which otherwise marks them in a .json file.
    allowComments: true,
    allowTrailingCommas: true,
  };
}
