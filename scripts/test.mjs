import { spawnSync } from 'node:child_process';
import { installSystemPackages } from './system-packages.mjs';
import { build, install, run } from './workspace.mjs';

const args = process.argv.slice(2);

installSystemPackages();
install();
build();

const wantsStack = args.length === 0 || args.some((arg) => arg.includes('stack'));
if (wantsStack && spawnSync('docker', ['info']).status !== 0) {
  process.on('exit', () =>
    console.error('The tests of the compose stack were skipped: no Docker engine answers.'),
  );
}
run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...args], { stdio: 'inherit' });
