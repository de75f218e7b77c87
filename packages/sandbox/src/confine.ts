import { constants, mkdtemp, open, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Bubblewrap, ISOLATION } from './bubblewrap.ts';
import { INSIDE } from './inside/paths.ts';
import { type FileView, type Mount, mountArguments } from './mounts.ts';

/** Where bubblewrap writes, as JSON, the `child-pid` of the first process in the sandbox. */
export const INFO_DESCRIPTOR = 4;

export interface Confinement extends FileView {
  /** The hosts that it may reach. Counts only with `granted`: without that, it has the machine's network. */
  readonly network: readonly string[];
  /** How many descriptors the command is given. */
  readonly descriptors: number;
  /** Told why a connection was refused. */
  readonly onRefusal: (reason: string) => void;
}

export interface SandboxPaths {
  /** The folder that has the built `sandbox-gate.cjs` and `sandbox-tunnel.cjs`. */
  readonly scripts: string;
  /** An existing folder, hidden from every sandbox so that none can use another's proxy. */
  readonly sockets: string;
}

export interface Confined {
  /** Goes before the command. */
  readonly argv: readonly string[];
  close(): Promise<void>;
}

// Root keeps its way with files, which a server that sees the whole machine may count on.
const ROOT_FILE_ACCESS = ['CAP_DAC_OVERRIDE', 'CAP_FOWNER', 'CAP_CHOWN'].flatMap((capability) => [
  '--cap-add',
  capability,
]);

async function openEgress({ network, onRefusal }: Confinement, { scripts, sockets }: SandboxPaths) {
  const { createEgressPolicy, startEgressProxy } = await import('@toolbus/egress');
  const folder = await mkdtemp(join(sockets, 'egress-'));
  // Through a descriptor, because the folder's own path may be too long for a socket.
  const handle = await open(folder);
  const policy = createEgressPolicy({
    allowHosts: network,
    allowPublic: false,
    setting: '"permissions.network"',
  });
  const proxy = await startEgressProxy(policy, { path: `/proc/self/fd/${handle.fd}/socket` }, onRefusal);
  const mounts: Mount[] = [
    { path: INSIDE.egress, from: join(folder, 'socket') },
    { path: INSIDE.gate, from: join(scripts, 'sandbox-gate.cjs') },
    { path: INSIDE.tunnel, from: join(scripts, 'sandbox-tunnel.cjs') },
  ];
  async function close(): Promise<void> {
    await proxy.close();
    await handle.close();
    await rm(folder, { recursive: true, force: true });
  }
  return { mounts, close };
}

/** Programs expect their user to have a name. The machine's own list of users is none of their business. */
async function accountFiles({ sockets }: SandboxPaths): Promise<Mount[]> {
  const [uid, gid] = [process.getuid?.(), process.getgid?.()];
  const files = {
    passwd: `sandbox:x:${uid}:${gid}::${INSIDE.scratch}:/bin/sh\n`,
    group: `sandbox:x:${gid}:\n`,
  };
  return Promise.all(
    Object.entries(files).map(async ([name, line]) => {
      const from = join(sockets, `${name}-${uid}-${gid}`);
      // In place and never shorter, as running sandboxes have it mounted.
      await writeFile(from, line, { flag: constants.O_WRONLY | constants.O_CREAT });
      return { path: `/etc/${name}`, from };
    }),
  );
}

export async function confine(
  bubblewrap: Bubblewrap,
  confinement: Confinement,
  paths: SandboxPaths,
): Promise<Confined> {
  const { granted, network, own, cwd, descriptors } = confinement;
  const egress = granted && network.length > 0 ? await openEgress(confinement, paths) : undefined;
  const accounts = granted ? await accountFiles(paths) : [];
  const args = mountArguments({ ...confinement, own: [...own, ...accounts, ...(egress?.mounts ?? [])] });
  const reach = granted ? ['--unshare-all'] : process.getuid?.() === 0 ? ROOT_FILE_ACCESS : [];
  const gate = egress ? [process.execPath, INSIDE.gate, String(descriptors)] : [];
  return {
    argv: [
      ...bubblewrap.argv,
      ...ISOLATION,
      ...reach,
      '--info-fd',
      String(INFO_DESCRIPTOR),
      ...args,
      '--chdir',
      cwd,
      '--',
      ...gate,
    ],
    close: async () => egress?.close(),
  };
}
