import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, install, root } from './workspace.mjs';

install();
build();

// In this process, so that signals and standard input reach the gateway directly.
process.argv.splice(2, 0, 'serve');
await import(pathToFileURL(join(root, 'dist/toolbus.js')).href);
