import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import which from 'which';

const run = promisify(execFile);

/** How to start a sandbox on this machine. */
export interface Bubblewrap {
  /** The command line up to its own options. */
  readonly argv: readonly string[];
  /** Mounts can be added to a running sandbox. */
  readonly canRemount: boolean;
}

const isRoot = process.getuid?.() === 0;

export const ISOLATION = ['--die-with-parent', '--new-session', '--unshare-pid', '--cap-drop', 'ALL'];

async function whyItFails([command = '', ...args]: readonly string[]): Promise<string | undefined> {
  try {
    await run(
      command,
      [
        ...args,
        ...ISOLATION,
        '--unshare-all',
        '--dev-bind',
        '/',
        '/',
        '--proc',
        '/proc',
        '/bin/sh',
        '-c',
        ':',
      ],
      { timeout: 10_000 },
    );
    return undefined;
  } catch (error) {
    return error instanceof Error && 'stderr' in error
      ? String(error.stderr).trim() || error.message
      : String(error);
  }
}

/** Tries it, since being installed does not mean being allowed. A string says why there is none, and how to get one. */
export async function findBubblewrap(): Promise<Bubblewrap | string> {
  if (process.platform !== 'linux') return 'sandboxes need Linux. Run Toolbus in its container';
  const bwrap = await which('bwrap', { nothrow: true });
  if (!bwrap) return 'bubblewrap is not installed. Install it ("apt install bubblewrap")';

  // An outer user namespace in which we are root is what lets an ordinary user add mounts later.
  const unshare = isRoot ? null : await which('unshare', { nothrow: true });
  const ids = ['--uid', String(process.getuid?.()), '--gid', String(process.getgid?.())];
  const nested = unshare && [unshare, '--map-root-user', bwrap, '--unshare-user', ...ids];
  if (nested && (await whyItFails(nested)) === undefined) return { argv: nested, canRemount: true };

  const cause = await whyItFails([bwrap]);
  if (cause === undefined) return { argv: [bwrap], canRemount: isRoot };
  return `bubblewrap cannot make a sandbox (${cause}). Allow unprivileged user namespaces, as docs/plugins.md describes`;
}

/**
 * Covers files in a running sandbox again. Saving a file by rename, as editors do, takes away the mount that hid it.
 * `launcher` is the process that we started, and `init` the first one inside.
 */
export async function maskAgain(launcher: number, init: number, files: readonly string[]): Promise<void> {
  const user = isRoot ? [] : [`--user=/proc/${launcher}/ns/user`, '--preserve-credentials'];
  const script =
    'for file; do [ -f "$file" ] || continue; mount --no-mtab --bind /dev/null "$file" || exit; done';
  const env = { PATH: '/usr/bin:/bin' };
  await run(
    'nsenter',
    [
      ...user,
      `--mount=/proc/${init}/ns/mnt`,
      `--pid=/proc/${init}/ns/pid`,
      '/bin/sh',
      '-c',
      script,
      'sh',
      ...files,
    ],
    { env },
  );
}
