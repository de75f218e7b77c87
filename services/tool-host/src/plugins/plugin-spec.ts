import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { JsonDocument, readText } from '@toolbus/config-files';
import { type Listing, Manifest, messageOf, Timeouts, type WorkerSetup } from '@toolbus/contracts';
import { digest } from '@toolbus/secrets';
import type { Host } from '../host.ts';
import { LinkError } from '../links/link.ts';
import { linkToProcess } from '../links/process-link.ts';
import type { SourceSpec } from '../source-spec.ts';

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

async function readGroup(folder: string): Promise<WorkerSetup> {
  const file = join(folder, 'manifest.json');
  const document = new JsonDocument(file, await readText(file));
  const manifest = document.validate(Manifest);
  const shownEntry = join(folder, manifest.entry);
  const entry = await realpath(shownEntry).catch(() => undefined);
  if (!entry?.startsWith((await realpath(folder)) + sep)) {
    throw document.errorAt(
      ['entry'],
      `"entry" must name a file inside the group's folder, and "${manifest.entry}" does not.`,
    );
  }
  return { manifest, entry, shownEntry };
}

/** A group that cannot be read still has a spec, which fails to start with the cause. */
export async function pluginSpec(name: string, directory: string, host: Host): Promise<SourceSpec> {
  const folder =
    [directory, host.bundledGroups].map((parent) => join(parent, name)).find(existsSync) ??
    join(directory, name);
  const common = {
    name,
    kind: 'plugin',
    label: `Plugin group "${name}"`,
    instances: 'pool',
    timeouts: Timeouts.parse({}),
    runsProcess: true,
    era: 'legacy',
    redact: (text: string) => text,
  } as const;

  try {
    const setup = await readGroup(folder);
    const start: SourceSpec['links'][number] = async (events) => {
      const child = await host.children.start({
        command: process.execPath,
        args: [host.pluginWorker],
        env: {},
        cwd: folder,
        ownChannel: true,
      });
      child.input.write(`${JSON.stringify(setup)}\n`);
      return linkToProcess(child, events, true);
    };
    return {
      ...common,
      version: digest(JSON.stringify(setup)),
      listing: listingOf(setup.manifest),
      links: [start],
    };
  } catch (error) {
    const cause = messageOf(error).replace(/\.$/, '');
    return { ...common, version: cause, links: [() => Promise.reject(new LinkError(cause))] };
  }
}
