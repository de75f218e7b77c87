import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { run } from './workspace.mjs';

const isOnPath = (/** @type {string} */ command) =>
  spawnSync('sh', ['-c', 'PATH=$PATH:/usr/sbin command -v "$0"', command]).status === 0;

const NEEDED = [
  { name: 'nats-server', apt: 'nats-server', brew: 'nats-server', isPresent: () => isOnPath('nats-server') },
  { name: 'ps', apt: 'procps', isPresent: () => isOnPath('ps') },
  { name: 'openssl', apt: 'openssl', isPresent: () => isOnPath('openssl') },
  {
    name: 'bubblewrap',
    apt: 'bubblewrap',
    isPresent: () => process.platform !== 'linux' || isOnPath('bwrap'),
  },
  {
    name: 'Chromium',
    apt: 'chromium',
    brew: 'google-chrome',
    isPresent: () =>
      ['chromium', 'chromium-browser', 'google-chrome'].some(isOnPath) ||
      ['Chromium', 'Google Chrome'].some((app) => existsSync(`/Applications/${app}.app`)),
  },
];

/** @param {string[]} command */
function announceAndRun([program = '', ...args]) {
  console.error(`Running: ${program} ${args.join(' ')}`);
  run(program, args, { stdio: ['inherit', 2, 2] });
}

/** Installs the programs that the tests run, or names them where it cannot. */
export function installSystemPackages() {
  const missing = NEEDED.filter(({ isPresent }) => !isPresent());
  if (missing.length === 0) return;
  console.error(`The tests need ${missing.map(({ name }) => name).join(', ')}.`);

  if (isOnPath('apt-get')) {
    const apt = [
      ...(process.getuid?.() === 0 ? [] : ['sudo']),
      'env',
      'DEBIAN_FRONTEND=noninteractive',
      'apt-get',
      '-qq',
    ];
    announceAndRun([...apt, 'update']);
    announceAndRun([...apt, 'install', '-y', '--no-install-recommends', ...missing.map((item) => item.apt)]);
  } else if (isOnPath('brew')) {
    announceAndRun(['brew', 'install', ...missing.map((item) => item.brew ?? item.apt)]);
  } else {
    console.error(
      'Neither apt nor Homebrew is here. Install them with your package manager, then run "npm test" again.',
    );
    process.exit(1);
  }
}
