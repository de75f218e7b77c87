import { mkdir, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { type GroupEntry, type Listing, type Manifest, messageOf } from '@toolbus/contracts';
import { checkPin, copyFolder, folderOf, type GroupFolders, hashOf, readGroup } from '@toolbus/plugin-groups';
import { digest } from '@toolbus/secrets';
import type { Host } from '../host.ts';
import { LinkError } from '../links/link.ts';
import type { SourceSpec } from '../source-spec.ts';
import { redactorFor } from '../variables.ts';
import type { Snapshots } from './snapshots.ts';
import { linkToWorker, type LoadedGroup } from './worker-link.ts';

export interface PluginSpec extends SourceSpec {
  /** Undefined if it could not be loaded. */
  readonly group?: LoadedGroup;
}

function listingOf({ name, version, instructions, tools, prompts, resources }: Manifest): Listing {
  return {
    serverInfo: { name, version },
    prefix: name,
    instructions,
    offers: ['tools', 'prompts', 'resources', 'logging'],
    tools: tools.map((tool) => ({ key: tool.name, definition: JSON.stringify(tool) })),
    prompts: prompts.map((prompt) => ({ key: prompt.name, definition: JSON.stringify(prompt) })),
    resources: resources.map((resource) => ({ key: resource.uri, definition: JSON.stringify(resource) })),
    resourceTemplates: [],
  };
}

/** The copy is read-only in the sandbox, so the places where the group's data is mounted must be there already. */
async function makeMountPoints(folder: string, copy: string, dataPaths: readonly string[]): Promise<void> {
  for (const path of dataPaths) {
    const isFile = (await stat(join(folder, path)).catch(() => undefined))?.isFile();
    await mkdir(isFile ? dirname(join(copy, path)) : join(copy, path), { recursive: true });
    if (isFile) await writeFile(join(copy, path), '');
  }
}

async function load(
  entry: GroupEntry,
  folders: GroupFolders,
  host: Host,
  snapshots: Snapshots,
): Promise<LoadedGroup & { hash: string }> {
  const folder = folderOf(entry.name, folders);
  const { dataPaths } = await readGroup(folder, entry, folders.configFolder);
  const noSandbox = entry.trusted ? undefined : await host.launcher.whyNoSandbox();
  if (noSandbox !== undefined && dirname(folder) !== folders.bundled) {
    throw new Error(
      `it must run in a sandbox, and ${noSandbox}. Or, if you trust it with this machine, whitelist it as {"name": "${entry.name}", "trusted": true}`,
    );
  }
  const sandboxed = !entry.trusted && noSandbox === undefined;

  // Unconfined code expects to find its folder's surroundings, and to write beside itself.
  const files = sandboxed || entry.hash !== undefined ? await snapshots.reserve() : folder;
  if (files !== folder) await copyFolder(folder, files, dataPaths);
  const hash = await hashOf(files, dataPaths);
  checkPin(folder, entry, hash);
  const group = await readGroup(folder, entry, folders.configFolder, files);
  if (sandboxed) await makeMountPoints(folder, files, dataPaths);
  return { ...group, entry, files, sandboxed, hash };
}

const specBase = (entry: GroupEntry) =>
  ({
    name: entry.name,
    settingsVersion: digest(JSON.stringify(entry)),
    kind: 'plugin',
    label: `Plugin group "${entry.name}"`,
    instances: 'pool',
    timeouts: entry.timeouts,
    runsProcess: true,
    era: 'legacy',
    redact: (text: string) => text,
  }) as const;

/** A group that cannot be loaded still has a spec, which fails to start with the cause. */
export function brokenSpec(entry: GroupEntry, cause: string): PluginSpec {
  return {
    ...specBase(entry),
    version: digest(JSON.stringify([cause, entry])),
    links: [() => Promise.reject(new LinkError(cause.replace(/\.$/, '')))],
  };
}

export async function pluginSpec(
  entry: GroupEntry,
  folders: GroupFolders,
  host: Host,
  snapshots: Snapshots,
): Promise<PluginSpec> {
  try {
    const group = await load(entry, folders, host, snapshots);
    const granted = group.permissions.env.map((name) => `\${${name}}`);
    return {
      ...specBase(entry),
      group,
      redact: redactorFor(Object.values(entry.secrets), JSON.stringify([entry.secrets, granted])),
      version: digest(JSON.stringify([group.folder, group.hash, group.sandboxed, entry])),
      listing: listingOf(group.manifest),
      links: [(events) => linkToWorker(group, host, events)],
    };
  } catch (error) {
    return brokenSpec(entry, messageOf(error));
  }
}
