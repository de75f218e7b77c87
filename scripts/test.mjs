import { installSystemPackages } from './system-packages.mjs';
import { build, install, run } from './workspace.mjs';

installSystemPackages();
install();
build();
run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)], {
  stdio: 'inherit',
});
