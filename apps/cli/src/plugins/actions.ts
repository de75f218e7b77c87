import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { groupNames, Name, validate } from '@toolbus/contracts';
import type { PluginsOptions } from '../commands/plugins.ts';
import { readLocalConfig } from '../local-config.ts';
import { report } from '../output.ts';
import { buildGroup, SOURCE } from './build.ts';
import { scaffoldGroup } from './scaffold.ts';

export async function create(given: string, options: PluginsOptions): Promise<void> {
  const name = validate(Name, given, "The group's name is not valid");
  const { settings } = await readLocalConfig(options.config);
  const folder = join(settings.toolGroups.directory, name);
  await scaffoldGroup(folder, name, options.js ? 'javascript' : 'typescript');

  const shown = relative('.', folder);
  const quoted = (word: string): string =>
    /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
  const whitelist = [...new Set([...groupNames(settings), name])];
  report(options, { name, folder }, [
    `Made ${shown}.`,
    options.js
      ? `  Edit:  ${shown}/index.mjs and manifest.json`
      : `  Edit:  ${shown}/${SOURCE}, then run: toolbus plugins build ${quoted(name)}`,
    `  Test:  node --test ${quoted(`${shown}/index.test.mjs`)}`,
    `  Load:  in toolbus.json, "toolGroups": { "whitelist": ${JSON.stringify(whitelist)} }`,
  ]);
}

export async function build(group = '.', options: PluginsOptions): Promise<void> {
  const isPath = group === '.' || group.includes('/') || existsSync(join(group, SOURCE));
  const folder = isPath
    ? resolve(group)
    : join((await readLocalConfig(options.config)).settings.toolGroups.directory, group);
  const { name, version, tools, resources, prompts } = await buildGroup(folder);
  const offered = [...tools, ...resources, ...prompts].map((item) => item.name);
  report(options, { name, version, folder, offered }, [`Built ${name} ${version}: ${offered.join(', ')}`]);
}
