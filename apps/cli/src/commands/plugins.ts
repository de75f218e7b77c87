import { Command } from 'commander';
import type { AddressOptions } from '../gateway-address.ts';
import { configOption, example, gatewayCommand, option } from '../options.ts';
import type { OutputOptions } from '../output.ts';

export interface PluginsOptions extends AddressOptions, OutputOptions {
  readonly config?: string;
  readonly js?: boolean;
}

const actions = () => import('../plugins/actions.ts');

const localCommand = (name: string, description: string): Command =>
  new Command(name)
    .description(description)
    .addOption(configOption())
    .addOption(option('--json', 'print JSON'));

export const pluginsCommand = (): Command =>
  new Command('plugins')
    .description('make, build and list plugin groups')
    .addHelpText('after', example('toolbus plugins new Notes'))
    .addCommand(
      localCommand('new', 'make a group with one tool and a test, in the folder of groups')
        .argument('<name>')
        .option('--js', 'in plain JavaScript, which needs no build')
        .addHelpText('after', example('toolbus plugins new Notes'))
        .action(async (name: string, options: PluginsOptions) => (await actions()).create(name, options)),
    )
    .addCommand(
      localCommand('build', "write a TypeScript group's manifest and bundle; this runs its top-level code")
        .argument('[group]', "its name or its folder's path (default: this folder)")
        .addHelpText('after', example('toolbus plugins build Notes'))
        .action(async (group: string | undefined, options: PluginsOptions) =>
          (await actions()).build(group, options),
        ),
    )
    .addCommand(
      gatewayCommand('list', 'show each folder found: loaded, not whitelisted, or broken and why')
        .argument('[name]', 'one group, with its permissions and hash')
        .addOption(configOption())
        .addHelpText('after', example('toolbus plugins list', 'toolbus plugins list Notes'))
        .action(async (name: string | undefined, options: PluginsOptions) =>
          (await import('../plugins/list.ts')).list(name, options),
        ),
    );
