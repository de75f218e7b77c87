import { installSystemPackages } from './system-packages.mjs';
import { build, install, run } from './workspace.mjs';

installSystemPackages();
install();
build();
run(process.execPath, ['bench/build.mjs']);
run(process.execPath, ['bench/dist/main.js', ...process.argv.slice(2)], { stdio: 'inherit' });
