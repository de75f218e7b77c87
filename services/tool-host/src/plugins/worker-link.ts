import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { GroupEntry, WorkerSetup } from '@toolbus/contracts';
import type { Group } from '@toolbus/plugin-groups';
import { INSIDE, type Mount } from '@toolbus/sandbox';
import type { Host } from '../host.ts';
import { type Link, LinkError, type LinkEvents } from '../links/link.ts';
import { linkToProcess } from '../links/process-link.ts';
import type { Child } from '../processes/children.ts';
import { limitMemory } from '../processes/memory-limit.ts';
import { expandValues, grantedVariables } from '../variables.ts';

/** What Node itself takes, which is not the group's doing. */
const RUNTIME_MB = 64;

export interface LoadedGroup extends Group {
  readonly entry: GroupEntry;
  /** Where its files are: a copy, or the folder itself. */
  readonly files: string;
  readonly sandboxed: boolean;
}

async function mountsOf({ folder, files, dataPaths }: LoadedGroup, worker: string): Promise<Mount[]> {
  for (const path of dataPaths) {
    if (!existsSync(join(folder, path))) await mkdir(join(folder, path), { recursive: true });
  }
  return [
    { path: worker },
    { path: folder, from: files },
    ...dataPaths.map((path) => ({ path: join(folder, path), writable: true })),
  ];
}

/** Holds a worker to its memory limit, and puts its death in the group's terms. */
function supervising(child: Child, events: LinkEvents, { memoryMb }: GroupEntry): LinkEvents {
  const outOfMemory = `it ran out of memory at ${memoryMb} MB. If it needs more, raise "memoryMb"`;
  let cause: string | undefined;
  // The heap's own limit does not cover buffers or child processes.
  limitMemory(child, memoryMb + RUNTIME_MB, () => (cause = outOfMemory));
  return {
    message: (text, request) => events.message(text, request),
    oversized: (message) => events.oversized(message),
    failed: (request, error) => events.failed(request, error),
    stderr(line) {
      if (line.includes('heap out of memory')) cause = outOfMemory;
      else if (line.startsWith('Node.js v'))
        cause ??= 'it threw an error that nothing caught, which its status shows';
      events.stderr(line);
    },
    closed: (error) => events.closed(cause ? new LinkError(cause, error.fault) : error),
  };
}

export async function linkToWorker(group: LoadedGroup, host: Host, events: LinkEvents): Promise<Link> {
  const { folder, files, manifest, permissions, entry, sandboxed } = group;
  const worker = join(host.installation, 'plugin-worker.mjs');
  const setup: WorkerSetup = {
    manifest,
    // A sandbox shows the copy in the folder's place.
    entry: join(sandboxed ? folder : files, manifest.entry),
    shownEntry: join(folder, manifest.entry),
    settings: entry.settings,
    secrets: expandValues(entry.secrets),
    folders: { read: permissions.read, write: permissions.write, except: host.launcher.hidden },
  };
  const scratch = sandboxed ? INSIDE.scratch : tmpdir();

  const child = await host.launcher.start(
    {
      command: process.execPath,
      args: [`--max-old-space-size=${entry.memoryMb}`, worker, folder],
      env: {
        PATH: '/usr/local/bin:/usr/bin:/bin',
        HOME: scratch,
        TMPDIR: scratch,
        ...grantedVariables(permissions),
      },
      cwd: folder,
      ownChannel: true,
    },
    sandboxed
      ? { permissions, own: await mountsOf(group, worker), onRefusal: (reason) => events.stderr(reason) }
      : undefined,
  );
  child.input.write(`${JSON.stringify(setup)}\n`);
  return linkToProcess(child, supervising(child, events, entry), true);
}
