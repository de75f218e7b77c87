import { dirname, resolve } from 'node:path';
import { groupNames, isRecord, ServerEntry, type Settings, settingsShape } from '@toolbus/contracts';
import * as z from 'zod';
import { JsonDocument } from './json-document.ts';
import { readText } from './read-text.ts';

export interface Config {
  readonly servers: readonly ServerEntry[];
  readonly settings: Settings;
}

export const ConfigFile = z.strictObject({
  $schema: z.string().optional(),
  mcpServers: z.unknown().optional(),
  ...settingsShape,
});

function readServers(document: JsonDocument, declared: unknown, groups: readonly string[]): ServerEntry[] {
  if (!Array.isArray(declared) && !isRecord(declared)) {
    throw document.errorAt(
      ['mcpServers'],
      '"mcpServers" must be an array of entries, or an object of entries by name.',
    );
  }
  const members: [string | number, unknown][] = Array.isArray(declared)
    ? [...declared.entries()]
    : Object.entries(declared);
  const names = new Set(groups);
  return members.map(([key, member]) => {
    const path = ['mcpServers', key];
    const named = typeof key === 'string' && isRecord(member) ? { ...member, name: key } : member;
    const entry = document.validate(ServerEntry, named, path);
    if (names.has(entry.name)) {
      throw document.errorAt(
        path,
        `"name" must be unique, and another server or plugin group is named "${entry.name}".`,
      );
    }
    names.add(entry.name);
    return entry;
  });
}

function toConfig(document: JsonDocument, folder: string, file?: string): Config {
  const { $schema: _, mcpServers = [], toolGroups, ...rest } = document.validate(ConfigFile);
  const [{ directory }, { executable }] = [rest.files, rest.browser];
  return {
    servers: readServers(document, mcpServers, groupNames({ toolGroups })),
    settings: {
      ...rest,
      ...(file !== undefined && { file }),
      toolGroups: { ...toolGroups, directory: resolve(folder, toolGroups.directory) },
      ...(directory !== undefined && { files: { ...rest.files, directory: resolve(folder, directory) } }),
      // A bare name is looked for on PATH.
      ...(executable?.includes('/') && {
        browser: { ...rest.browser, executable: resolve(folder, executable) },
      }),
    },
  };
}

export async function readConfig(file: string): Promise<Config> {
  return toConfig(new JsonDocument(file, await readText(file)), dirname(file), file);
}

export const defaultConfig = (folder: string): Config => toConfig(new JsonDocument('', '{}'), folder);
