import { build } from 'esbuild';

await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: ['src/main.ts', 'src/echo-server.ts', 'src/wide/server.ts', 'src/discovery/catalog-server.ts'],
  outdir: 'dist',
  bundle: true,
  external: ['commander', 'playwright-core', 'which'],
  platform: 'node',
  target: 'node20',
  format: 'esm',
  logLevel: 'warning',
});
