// Everything that CI checks besides the tests.
import { install, pnpm } from './workspace.mjs';

install();
for (const script of ['format:check', 'lint', 'typecheck', 'knip'])
  pnpm(['run', script], { stdio: 'inherit' });
