import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ErrorCode, ToolbusError } from '@toolbus/contracts';
import { buildGroup, SDK, sdkFile, SOURCE } from './build.ts';

const json = (value: object): string => `${JSON.stringify(value, undefined, 2)}\n`;

const TEST = `import assert from 'node:assert/strict';
import { test } from 'node:test';
import group from './index.mjs';

test('Greet greets by name', async () => {
  assert.equal(await group.Greet({ name: 'world' }, { caller: 'a test' }), 'Hello, world, from a test!');
});
`;

const GREETING = '`Hello, ${name}, from ${caller}!`';

const typeScriptFiles = (name: string): Record<string, string> => ({
  [SOURCE]: `import { defineGroup, tool, z } from '${SDK}';

export default defineGroup({
  name: ${JSON.stringify(name)},
  version: '1.0.0',
  // It can use nothing that is not listed here.
  permissions: { read: [], write: [], network: [], env: [] },
  tools: {
    Greet: tool({
      description: 'Greets someone by name.',
      input: z.object({ name: z.string().describe('Who to greet.') }),
      handler: ({ name }, { caller }) => ${GREETING},
    }),
  },
});
`,
  // Only for editors: the build finds the SDK by itself.
  'tsconfig.json': json({
    compilerOptions: {
      strict: true,
      target: 'es2023',
      module: 'preserve',
      noEmit: true,
      allowImportingTsExtensions: true,
      skipLibCheck: true,
      paths: { [SDK]: [sdkFile] },
    },
    include: ['src'],
  }),
});

const javaScriptFiles = (name: string): Record<string, string> => ({
  'index.mjs': `export default {
  async Greet({ name }, { caller }) {
    return ${GREETING};
  },
};
`,
  'manifest.json': json({
    name,
    version: '1.0.0',
    entry: 'index.mjs',
    permissions: { read: [], write: [], network: [], env: [] },
    tools: [
      {
        name: 'Greet',
        description: 'Greets someone by name.',
        inputSchema: {
          type: 'object',
          properties: { name: { type: 'string', description: 'Who to greet.' } },
          required: ['name'],
        },
      },
    ],
  }),
});

/** Makes a group that is ready to be whitelisted. */
export async function scaffoldGroup(
  folder: string,
  name: string,
  language: 'typescript' | 'javascript',
): Promise<void> {
  if ((await mkdir(folder, { recursive: true })) === undefined) {
    throw new ToolbusError(ErrorCode.Conflict, `${folder} already exists. Pick another name.`);
  }
  const files = {
    'index.test.mjs': TEST,
    ...(language === 'typescript' ? typeScriptFiles(name) : javaScriptFiles(name)),
  };
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
  if (language === 'typescript') await buildGroup(folder);
}
