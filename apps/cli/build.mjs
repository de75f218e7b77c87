import { cp, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildConsole } from '@toolbus/console/build';
import { build } from 'esbuild';

const path = (/** @type {string} */ relative) => fileURLToPath(new URL(relative, import.meta.url));
const resolve = (/** @type {string} */ specifier) => fileURLToPath(import.meta.resolve(specifier));
const outdir = path('../../dist');

/** @type {import('esbuild').BuildOptions} */
const common = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 160,
  // Bundled CommonJS packages still use require(), for Node's own modules, and __filename.
  banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  define: { __filename: 'import.meta.filename' },
  // The UMD build of jsonc-parser hides its imports from a bundler.
  alias: { 'jsonc-parser': path('../../packages/config-files/node_modules/jsonc-parser/lib/esm/main.js') },
  external: ['esbuild', 'playwright-core'],
  logLevel: 'warning',
};

await rm(outdir, { recursive: true, force: true });
await Promise.all([
  buildConsole(`${outdir}/console`),
  build({
    ...common,
    entryPoints: {
      toolbus: path('src/main.ts'),
      'html-worker': resolve('@toolbus/browser-agent/html-worker'),
      'code-worker': resolve('@toolbus/discovery/code-worker'),
    },
    splitting: true,
    outdir,
  }),
  // QuickJS looks for it beside its own code.
  cp(
    path(
      '../../packages/discovery/node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm',
    ),
    `${outdir}/emscripten-module.wasm`,
  ),
  // One file each, as they are all of Toolbus that a sandbox holds.
  build({
    ...common,
    entryPoints: [resolve('@toolbus/plugin-sdk/worker')],
    outfile: `${outdir}/plugin-worker.mjs`,
  }),
  ...['gate', 'tunnel'].map((name) =>
    build({
      ...common,
      format: 'cjs',
      banner: {},
      define: {},
      entryPoints: [resolve(`@toolbus/sandbox/${name}`)],
      outfile: `${outdir}/sandbox-${name}.cjs`,
    }),
  ),
  // As source, which gives authors' editors the types, and is bundled into each group that they build.
  ...['index.ts', 'define.ts', 'handler.ts'].map((name) =>
    cp(join(dirname(resolve('@toolbus/plugin-sdk')), name), `${outdir}/plugin-sdk/${name}`),
  ),
]);

// Bundled first, as Node 20 cannot run TypeScript.
const { outputFiles } = await build({
  ...common,
  banner: {},
  entryPoints: [resolve('@toolbus/config-files/json-schema')],
  write: false,
});
const { configJsonSchema } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`
);
await writeFile(`${outdir}/toolbus.schema.json`, `${JSON.stringify(configJsonSchema(), null, 2)}\n`);
