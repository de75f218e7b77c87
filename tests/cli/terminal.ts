import { TestProcess } from '@toolbus/testing';
import { BIN, cleanEnv } from '../support/toolbus.ts';

/** Runs the command in a real pseudo-terminal, whose screen is the process's `stdout`. */
export function inTerminal(args, env = {}) {
  const command = [process.execPath, BIN, ...args];
  const line = `exec ${command.map((word) => `'${word}'`).join(' ')}`;
  const { NO_COLOR: _off, FORCE_COLOR: _on, CI: _ci, ...inherited }: any = cleanEnv();
  return new TestProcess(
    'script',
    process.platform === 'darwin' ? ['-q', '/dev/null', ...command] : ['-qec', line, '/dev/null'],
    { env: { ...inherited, TERM: 'xterm-256color', ...env } },
  );
}
