// Runs the tests that use outside tools. Those need a newer Node than Toolbus, so they are not in the workspace.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { installSystemPackages } from './system-packages.mjs';
import { build, install, root, run, unlessDone } from './workspace.mjs';

const OLDEST_NODE = 22;
const TOOLS = {
  '@ai-sdk/mcp': '2.0.108',
  '@modelcontextprotocol/conformance': '0.2.0-alpha.12',
  'mcp-remote': '0.18.3',
  zod: '4.6.7',
};

function newEnoughNode() {
  if (Number.parseInt(process.versions.node) >= OLDEST_NODE) return process.execPath;
  const prefix = join(root, '.cache/node24');
  const node = join(prefix, 'bin/node');
  if (existsSync(node)) return node;
  if (spawnSync('micromamba', ['--version']).status !== 0) {
    console.error(
      `The conformance suite needs Node ${OLDEST_NODE} or newer, and this is ${process.version}. Run it with a newer Node, or install micromamba so that it can fetch one.`,
    );
    process.exit(1);
  }
  console.error('Fetching Node 24 from conda-forge…');
  run('micromamba', ['create', '-qy', '-p', prefix, '--override-channels', '-c', 'conda-forge', 'nodejs=24']);
  return node;
}

const node = newEnoughNode();
const env = { ...process.env, PATH: dirname(node) + delimiter + process.env.PATH };
installSystemPackages();
install();
build();

const tools = join(root, '.cache/outside-tools');
const manifest = JSON.stringify({ private: true, dependencies: TOOLS });
unlessDone(join(tools, 'node_modules/.installed'), manifest, () => {
  console.error('Fetching the conformance suite and the outside clients…');
  mkdirSync(tools, { recursive: true });
  writeFileSync(join(tools, 'package.json'), manifest);
  run('npm', ['install', '--prefix', tools, '--ignore-scripts', '--no-audit', '--loglevel=error'], { env });
});

const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--config', 'tests/conformance/vitest.config.ts'];
run(node, [...vitest, ...process.argv.slice(2)], { stdio: 'inherit', env });
