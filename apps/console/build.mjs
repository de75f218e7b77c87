import { build } from 'vite';

/** @param {string} outDir */
export async function buildConsole(outDir) {
  await build({
    configFile: false,
    root: import.meta.dirname,
    // Relative, so that it works under a proxy's path prefix.
    base: './',
    logLevel: 'error',
    // Whatever NODE_ENV the build runs under.
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    build: {
      outDir,
      emptyOutDir: true,
      reportCompressedSize: false,
      // The first versions with light-dark().
      cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
      license: { fileName: 'LICENSES.md' },
    },
  });
}
