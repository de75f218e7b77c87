import { fileURLToPath } from 'node:url';
import { TestProcess } from '@toolbus/testing';

export const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const BIN = fromRoot('dist/toolbus.js');

/** This process's environment without what could point a command at a developer's own gateway. */
export const cleanEnv = (env = {}) => ({
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('TOOLBUS_'))),
  ...env,
});

/** Starts the built command. */
export const spawnToolbus = (args, { env, cwd }: any = {}) =>
  new TestProcess(process.execPath, [BIN, ...args], { env: cleanEnv(env), cwd });

/** Runs the built command to its end. */
export async function runToolbus(args, { input = '', ...options }: any = {}) {
  const command = spawnToolbus(args, options);
  command.child.stdin.end(input);
  return { code: await command.exited, stdout: command.stdout, stderr: command.stderr };
}
