import { existsSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ErrorCode, isRecord, Manifest, messageOf, ToolbusError, validate } from '@toolbus/contracts';
import { MANIFEST } from '@toolbus/plugin-sdk';
import { build, type Message } from 'esbuild';
import { installed } from '../installed.ts';

export const SOURCE = 'src/index.ts';
export const SDK = 'toolbus/plugin-sdk';
export const sdkFile = join(installed.installation, 'plugin-sdk/index.ts');

const BUNDLE = 'index.mjs';

const invalid = (message: string): ToolbusError => new ToolbusError(ErrorCode.Invalid, message);

async function bundle(folder: string, outfile: string): Promise<void> {
  let errors: readonly Message[] = [];
  await build({
    absWorkingDir: folder,
    entryPoints: [SOURCE],
    outfile,
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    alias: { [SDK]: sdkFile },
    // For CommonJS packages in the bundle.
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
    logLevel: 'silent',
    plugins: [{ name: 'errors', setup: (hooks) => hooks.onEnd((result) => void (errors = result.errors)) }],
  }).catch((error: unknown) => {
    const lines = errors.map(({ location, text }) =>
      location ? `${join(folder, location.file)}, line ${location.line}: ${text}` : text,
    );
    throw invalid(lines.join('\n') || messageOf(error));
  });
}

async function manifestOf(bundled: string, source: string): Promise<object> {
  try {
    const module: unknown = await import(pathToFileURL(bundled).href);
    const describe: unknown =
      isRecord(module) && isRecord(module.default) ? Reflect.get(module.default, MANIFEST) : undefined;
    const manifest: unknown =
      typeof describe === 'function' ? Reflect.apply(describe, undefined, []) : undefined;
    if (isRecord(manifest)) return manifest;
  } catch (error) {
    throw invalid(`${source} could not be loaded: ${messageOf(error)}`);
  }
  throw invalid(`${source} must end in "export default defineGroup({ … })".`);
}

/** Writes `manifest.json` and one bundle, or on any failure neither. Runs the group's top-level code, unconfined. */
export async function buildGroup(folder: string): Promise<Manifest> {
  const source = join(folder, SOURCE);
  if (!existsSync(source))
    throw invalid(
      `${source} does not exist. Name a TypeScript group; one in plain JavaScript needs no build.`,
    );
  const draft = join(folder, `.${BUNDLE}`);
  try {
    await bundle(folder, draft);
    const text = JSON.stringify({ entry: BUNDLE, ...(await manifestOf(draft, source)) }, undefined, 2);
    const manifest = validate(Manifest, JSON.parse(text), source);
    await rename(draft, join(folder, BUNDLE));
    await writeFile(join(folder, 'manifest.json'), `${text}\n`);
    return manifest;
  } finally {
    await rm(draft, { force: true });
  }
}
