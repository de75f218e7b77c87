import { ErrorCode, GroupInfo, ToolbusError } from '@toolbus/contracts';
import { surveyGroups } from '@toolbus/plugin-groups';
import * as z from 'zod';
import { AdminClient } from '../admin-client.ts';
import type { PluginsOptions } from '../commands/plugins.ts';
import { NoGateway } from '../gateway-address.ts';
import { installed } from '../installed.ts';
import { readLocalConfig } from '../local-config.ts';
import { paint, plain, report } from '../output.ts';
import { table } from '../table.ts';

const colours = {
  loaded: 'green',
  starting: 'yellow',
  whitelisted: 'yellow',
  'not whitelisted': 'dim',
  broken: 'red',
} as const;

/** The gateway knows what is loaded. With none running here, the files still tell the rest. */
async function findGroups(options: PluginsOptions): Promise<GroupInfo[]> {
  try {
    return await (await AdminClient.find(options)).request('GET', '/plugins', z.array(GroupInfo));
  } catch (error) {
    if (!(error instanceof NoGateway) || options.url !== undefined) throw error;
    console.error('No gateway is running, so this is what the files say.');
    const { settings, folder } = await readLocalConfig(options.config);
    const { directory, whitelist } = settings.toolGroups;
    return surveyGroups(whitelist, { directory, bundled: installed.bundledGroups, configFolder: folder });
  }
}

function describeOne({ name, state, permissions, ...fields }: GroupInfo): string[] {
  const show = (value: unknown): string =>
    Array.isArray(value) ? value.join(', ') || 'none' : String(value);
  return [
    `${plain(name)}: ${paint(colours[state], state)}`,
    ...Object.entries({ ...fields, ...permissions }).flatMap(([field, value]) =>
      value === undefined ? [] : plain(`  ${field}: ${show(value)}`),
    ),
  ];
}

export async function list(name: string | undefined, options: PluginsOptions): Promise<void> {
  const groups = await findGroups(options);
  if (name !== undefined) {
    const group = groups.find((each) => each.name === name.normalize('NFC'));
    if (!group)
      throw new ToolbusError(
        ErrorCode.NotFound,
        `There is no group named "${name}". List them with "toolbus plugins list".`,
      );
    return report(options, group, describeOne(group));
  }
  const rows = groups.map(({ name: each, version = '', state, sandboxed, errorMessage, tools = [] }) => [
    plain(each),
    plain(version),
    paint(colours[state], state) + (sandboxed === false ? ', no sandbox' : ''),
    plain(errorMessage ?? tools.join(', ')),
  ]);
  report(options, groups, table(['NAME', 'VERSION', 'STATE', 'DETAIL'], rows));
}
