import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PEERS } from '../paths.ts';

/** A peer, installed on demand and outside the workspace. */
export function npmPackage(name: string, version: string) {
  const spec = `${name}@${version}`;
  const folder = join(PEERS, spec);
  return {
    bin: (command: string): string => join(folder, 'node_modules/.bin', command),
    fetch: (): void => {
      // npm writes this file last.
      if (existsSync(join(folder, 'node_modules/.package-lock.json'))) return;
      console.error(`Fetching ${spec}…`);
      const quietly = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
      execFileSync('npm', ['install', '--prefix', folder, ...quietly, spec], { stdio: ['ignore', 2, 2] });
    },
  };
}
