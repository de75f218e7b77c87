import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Logger } from '@toolbus/bus';
import type { Permissions } from '@toolbus/contracts';
import {
  type Bubblewrap,
  confine,
  type Confinement,
  findBubblewrap,
  isInside,
  type Mount,
} from '@toolbus/sandbox';
import which from 'which';
import type { HostPaths } from '../host-paths.ts';
import { LinkError } from '../links/link.ts';
import { type Child, Children, type Launch } from './children.ts';
import { ConfigMasks } from './config-masks.ts';

const OWN_FOLDERS = ['state', 'journals', 'homes', 'groups', 'sockets'];
const OWN_FILES = ['secret', 'admin-key'];

const CERTIFICATE_VARIABLES = /^(NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|(REQUESTS|CURL)_CA_BUNDLE)$/;

/** A host that is granted is of no use without the authorities that this machine trusts. */
function certificatesFor(permissions: Permissions | undefined): Record<string, string> {
  const set = permissions?.network.length ? Object.entries(process.env) : [];
  return Object.fromEntries(
    set.filter(
      (pair): pair is [string, string] =>
        CERTIFICATE_VARIABLES.test(pair[0]) && Boolean(pair[1]?.startsWith('/')),
    ),
  );
}

export interface Enclosure {
  /** With absolute paths. Without them it sees the machine, apart from the gateway's own files and other processes. */
  readonly permissions?: Permissions;
  readonly own: readonly Mount[];
  readonly onRefusal: (reason: string) => void;
}

/** The gateway's files that depend on its config. */
export interface GuardedPaths {
  readonly configFile: string | undefined;
  readonly hidden: readonly string[];
  readonly readOnly: readonly string[];
}

/** Starts processes, in a sandbox wherever there can be one. */
export class Launcher {
  readonly #paths: HostPaths;
  readonly #masks: ConfigMasks;
  readonly #children = new Children();
  #bubblewrap: Promise<Bubblewrap | string> | undefined;
  #guarded: GuardedPaths = { configFile: undefined, hidden: [], readOnly: [] };

  constructor(paths: HostPaths, log: Logger) {
    this.#paths = paths;
    this.#masks = new ConfigMasks(() => this.hidden, log);
  }

  /** What no child may see. */
  get hidden(): string[] {
    const { configFile, hidden } = this.#guarded;
    const { dataDir } = this.#paths;
    // A data folder that is also the user's working folder must stay usable as one.
    const isShared = [process.cwd(), configFile].some(
      (path) => path !== undefined && isInside(path, dataDir),
    );
    const own = isShared ? [...OWN_FOLDERS, ...OWN_FILES].map((name) => join(dataDir, name)) : [dataDir];
    return [...own, ...this.#paths.credentials, ...hidden, ...(configFile === undefined ? [] : [configFile])];
  }

  guard(guarded: GuardedPaths): void {
    const { configFile } = guarded;
    const isNewFile = configFile !== this.#guarded.configFile;
    this.#guarded = guarded;
    if (isNewFile) this.#masks.watch(configFile);
  }

  /** The reason, with its remedy, or undefined if there is one. */
  async whyNoSandbox(): Promise<string | undefined> {
    const found = await (this.#bubblewrap ??= findBubblewrap());
    if (typeof found !== 'string') return undefined;
    // Asked again next time, so that installing it needs no restart.
    this.#bubblewrap = undefined;
    return found;
  }

  /** Where there is no sandbox, what has no permissions to enforce runs as it is. */
  async start(launch: Launch, enclosure: Enclosure | undefined): Promise<Child> {
    if (!enclosure) return this.#children.start(launch);
    const bubblewrap = await (this.#bubblewrap ??= findBubblewrap());
    if (typeof bubblewrap === 'string') {
      if (enclosure.permissions) throw new LinkError(`its permissions cannot be enforced: ${bubblewrap}`);
      return this.#children.start(launch);
    }

    const { permissions, own, onRefusal } = enclosure;
    // A sandbox cannot show what is not there, also not once it is.
    const missing =
      permissions && [...permissions.read, ...permissions.write].find((path) => !existsSync(path));
    if (missing !== undefined)
      throw new LinkError(
        `its permissions name ${missing}, which does not exist. Create it, or correct them`,
      );
    // Found out here, where the failure can be put in plain words.
    const program = await which(
      launch.command.includes('/') ? resolve(launch.cwd, launch.command) : launch.command,
      { path: launch.env.PATH, nothrow: true },
    );
    if (program === null) return this.#children.start(launch);
    // Only what exists can be hidden.
    for (const name of OWN_FOLDERS)
      await mkdir(join(this.#paths.dataDir, name), { recursive: true, mode: 0o700 });
    const certificates = certificatesFor(permissions);
    const confinement: Confinement = {
      granted: permissions && [
        { path: program, keepLink: true },
        ...[...permissions.read, ...Object.values(certificates)].map((path) => ({ path })),
        ...permissions.write.map((path) => ({ path, writable: true })),
      ],
      network: permissions?.network ?? [],
      hidden: this.hidden,
      readOnly: permissions ? [this.#paths.installation, ...this.#guarded.readOnly] : [],
      own,
      cwd: launch.cwd,
      descriptors: launch.ownChannel ? 4 : 3,
      onRefusal,
    };
    const confined = await confine(bubblewrap, confinement, {
      scripts: this.#paths.installation,
      sockets: resolve(this.#paths.dataDir, 'sockets'),
    });
    try {
      const [command = '', ...args] = [...confined.argv, program, ...launch.args];
      const child = await this.#children.start({
        ...launch,
        command,
        args,
        env: { ...certificates, ...launch.env },
        isSandbox: true,
      });
      this.#masks.add(child, { confinement, canRemount: bubblewrap.canRemount });
      void child.ended.then(() => confined.close());
      return child;
    } catch (error) {
      await confined.close();
      throw error;
    }
  }

  async close(): Promise<void> {
    this.#masks.watch(undefined);
    await this.#children.close();
  }
}
