// Runs before anything is installed, so it uses only Node.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * Ends this process if the command fails. Its output goes to stderr, as stdout may be an MCP client's.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(command, args, options) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (error) console.error(`${command} could not be run: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * The pinned pnpm, through npx, which also puts it on PATH for turbo.
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function pnpm(args, options) {
  /** @type {{ packageManager: string }} */
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  // During "npm install --global", these would send the workspace's own install there too.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_config_(global|location|prefix|dry_run|json)$/i.test(name),
    ),
  );
  run('npx', ['--yes', packageManager, ...args], { env, ...options });
}

/**
 * @param {string} stamp A file that records the inputs of the last run.
 * @param {string} inputs
 * @param {() => void} step
 */
export function unlessDone(stamp, inputs, step) {
  const hash = createHash('sha256').update(inputs).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;
  step();
  writeFileSync(stamp, hash);
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function describeSources(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (/^(node_modules|dist|\..*)$|\.test\.ts$/.test(entry.name)) return [];
    return entry.isDirectory() ? describeSources(path) : `${path} ${statSync(path).mtimeMs}`;
  });
}

const lockfile = () => readFileSync(join(root, 'pnpm-lock.yaml'), 'utf8');

export function install() {
  unlessDone(join(root, 'node_modules/.toolbus-installed'), lockfile(), () => {
    console.error('Installing dependencies…');
    pnpm([
      'install',
      '--frozen-lockfile',
      '--ignore-scripts',
      '--config.confirmModulesPurge=false',
      '--loglevel=error',
    ]);
  });
}

export function build() {
  const sources = ['apps', 'packages', 'services'].flatMap((folder) => describeSources(join(root, folder)));
  unlessDone(join(root, 'dist/.built'), lockfile() + sources.join('\n'), () => {
    console.error('Building…');
    run(process.execPath, ['apps/cli/build.mjs']);
  });
}
