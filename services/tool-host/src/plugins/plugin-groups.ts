import { isDeepStrictEqual } from 'node:util';
import { coalesced } from '@toolbus/async';
import { type GroupEntry, type GroupInfo, messageOf } from '@toolbus/contracts';
import { folderOf, type GroupFolders, stampOf, surveyGroups } from '@toolbus/plugin-groups';
import type { Host } from '../host.ts';
import type { Supervisor } from '../supervisor.ts';
import { brokenSpec, type PluginSpec, pluginSpec } from './plugin-spec.ts';
import { Snapshots } from './snapshots.ts';

// Polling sees what change events miss: bind mounts, swapped links, and folders that do not exist yet.
const POLL_MS = 250;
/** For causes outside the folder, such as a sandbox that has been installed since. */
const RETRY_BROKEN_MS = 10_000;

interface Watched {
  readonly entry: GroupEntry;
  readonly spec: PluginSpec;
  readonly loadedAt: number;
  readonly stamp: string;
  /** At the last poll. A folder is loaded once it has stayed the same from one to the next, and so is not half saved. */
  lastSeen: string;
}

export interface GroupsConfig {
  readonly whitelist: readonly GroupEntry[];
  readonly folders: GroupFolders;
  readonly runsHere: (name: string) => boolean;
}

export interface GroupsOptions {
  readonly host: Host;
  readonly running: ReadonlyMap<string, Supervisor>;
  onChange(name: string): void;
}

/** Keeps a spec for each whitelisted group, in step with its folder. No code in any other folder runs. */
export class PluginGroups {
  readonly #options: GroupsOptions;
  readonly #snapshots: Snapshots;
  readonly #watched = new Map<string, Watched>();
  /** Each spec that a supervisor may still be running, with the copy that it needs. */
  readonly #copies = new WeakMap<object, string>();
  readonly #timer = setInterval(() => void this.#scan(), POLL_MS);
  #config: GroupsConfig | undefined;

  constructor(options: GroupsOptions) {
    this.#options = options;
    this.#snapshots = new Snapshots(options.host.dataDir, options.host.bus);
  }

  specOf(name: string): PluginSpec | undefined {
    return this.#watched.get(name)?.spec;
  }

  configure(config: GroupsConfig): Promise<void> {
    this.#config = config;
    return this.#scan();
  }

  async survey(): Promise<GroupInfo[]> {
    const found = this.#config ? await surveyGroups(this.#config.whitelist, this.#config.folders) : [];
    return found.map((info) => {
      const report = this.#options.running.get(info.name)?.report();
      if (!report) return info;
      const state =
        report.status === 'connected' ? 'loaded' : report.status === 'pending' ? 'starting' : 'broken';
      const { sandboxed } = this.specOf(info.name)?.group ?? {};
      return {
        ...info,
        state,
        sandboxed,
        version: report.serverInfo?.version ?? info.version,
        errorMessage: report.errorMessage ?? report.lastFailure,
      };
    });
  }

  async stopWatching(): Promise<void> {
    clearInterval(this.#timer);
    this.#config = undefined;
    await this.#scan();
  }

  /** Once no group runs. */
  close(): Promise<void> {
    return this.#snapshots.close();
  }

  readonly #scan = coalesced(async () => {
    if (!this.#config) return;
    const { folders, runsHere } = this.#config;
    const whitelist = this.#config.whitelist.filter(({ name }) => runsHere(name));
    for (const name of this.#watched.keys()) {
      if (!whitelist.some((entry) => entry.name === name) && this.#watched.delete(name))
        this.#options.onChange(name);
    }
    await Promise.all(whitelist.map((entry) => this.#refresh(entry, folders)));

    const specs = [...this.#options.running.values()].flatMap((supervisor) => supervisor.specsInUse());
    const inUse = [...specs, ...[...this.#watched.values()].map(({ spec }) => spec)].map((spec) =>
      this.#copies.get(spec),
    );
    await this.#snapshots.removeAllBut(new Set(inUse)).catch(() => {});
  });

  async #refresh(entry: GroupEntry, folders: GroupFolders): Promise<void> {
    const known = this.#watched.get(entry.name);
    const folder = folderOf(entry.name, folders);
    const stamp = folder + (await stampOf(folder, known?.spec.group?.dataPaths ?? []).catch(messageOf));
    if (known && isDeepStrictEqual(known.entry, entry)) {
      const isSettled = stamp === known.lastSeen;
      known.lastSeen = stamp;
      const isRetryDue = !known.spec.group && performance.now() - known.loadedAt > RETRY_BROKEN_MS;
      if (!isSettled || (stamp === known.stamp && !isRetryDue)) return;
    }

    const spec = this.#withUniqueName(await pluginSpec(entry, folders, this.#options.host, this.#snapshots));
    if (spec.group) this.#copies.set(spec, spec.group.files);
    this.#watched.set(entry.name, { entry, spec, stamp, lastSeen: stamp, loadedAt: performance.now() });
    this.#options.onChange(entry.name);
  }

  /** The folder that has the name itself keeps it, and otherwise the first to load. */
  #withUniqueName(spec: PluginSpec): PluginSpec {
    const { group } = spec;
    if (!group || group.manifest.name === spec.name) return spec;
    const { name } = group.manifest;
    const rival = this.#config?.whitelist.find(
      (other) =>
        other.name !== spec.name &&
        (other.name === name || this.specOf(other.name)?.group?.manifest.name === name),
    );
    return rival
      ? brokenSpec(
          group.entry,
          `${group.folder}/manifest.json: "name" is a duplicate: the group in ${rival.name} is "${name}" too. Rename one.`,
        )
      : spec;
  }
}
