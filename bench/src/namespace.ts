import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { networkInterfaces } from 'node:os';

// With process ids of its own too, so that nothing outlives an interrupted run.
const BWRAP = '--dev-bind / / --unshare-net --unshare-pid --proc /proc --die-with-parent'.split(' ');

export const isLoopbackOnly = (): boolean =>
  Object.values(networkInterfaces()).every((addresses) => addresses?.every(({ internal }) => internal));

export const canMakeNamespace = (): boolean => spawnSync('bwrap', [...BWRAP, 'true']).status === 0;

/** Runs this program again where the only network is loopback, and resolves with its exit code. */
export async function rerunInNamespace(env: NodeJS.ProcessEnv): Promise<number> {
  const child = spawn('bwrap', [...BWRAP, ...process.argv], {
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  await once(child, 'exit');
  return child.exitCode ?? 1;
}
