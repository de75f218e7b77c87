import { AuditFilter } from '@toolbus/contracts';
import { Command, InvalidArgumentError, Option } from 'commander';
import { example, gatewayCommand } from '../options.ts';

const keys = () => import('../access/keys.ts');
const profiles = () => import('../access/profiles.ts');
const pins = () => import('../access/pins.ts');

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1.');
  return Number(text);
}

export const keysCommand = (): Command =>
  new Command('keys')
    .description("make, list and revoke users' keys")
    .addHelpText('after', example('toolbus keys create ana --profile readers --expires 90d'))
    .addCommand(
      gatewayCommand('create', 'make a key, and print it this once')
        .argument('<user>')
        .option('--profile <name>', 'what it may use (default: all)')
        .option('--admin', 'it may change the config, too')
        .option('--expires <when>', 'a span such as 90d, or a date or time')
        .addHelpText('after', example('toolbus keys create ana --profile readers --expires 90d'))
        .action(async (user: string, _, command: Command) => (await keys()).create(user, command.opts())),
    )
    .addCommand(
      gatewayCommand('list', 'show each key, without the key itself')
        .addHelpText('after', example('toolbus keys list'))
        .action(async (_, command: Command) => (await keys()).list(command.opts())),
    )
    .addCommand(
      gatewayCommand('revoke', 'revoke a key, and close its streams')
        .argument('<id>')
        .addHelpText('after', example('toolbus keys revoke 3f9c0a1b2c3d4e5f'))
        .action(async (id: string, _, command: Command) => (await keys()).revoke(id, command.opts())),
    );

const SET_EXAMPLE = "toolbus profiles set readers --allow 'files_*' --deny 'files_write_*'";

export const profilesCommand = (): Command =>
  new Command('profiles')
    .description('decide what each kind of user may use')
    .addHelpText('after', example(SET_EXAMPLE))
    .addCommand(
      gatewayCommand('list', 'show each profile, and where it comes from')
        .addHelpText('after', example('toolbus profiles list'))
        .action(async (_, command: Command) => (await profiles()).list(command.opts())),
    )
    .addCommand(
      gatewayCommand('show', 'show what a profile may use, and why not the rest')
        .argument('<name>')
        .addHelpText('after', example('toolbus profiles show readers'))
        .action(async (name: string, _, command: Command) => (await profiles()).show(name, command.opts())),
    )
    .addCommand(
      gatewayCommand('set', 'make a profile, or replace those of its lists that are given')
        .argument('<name>')
        .option('--allow <pattern>', 'a name, URI or source:NAME; repeat it for more', repeated)
        .option('--deny <pattern>', 'what it may not use; "" empties the list', repeated)
        .addHelpText('after', example(SET_EXAMPLE))
        .action(async (name: string, _, command: Command) => (await profiles()).set(name, command.opts())),
    )
    .addCommand(
      gatewayCommand('remove', 'remove a profile, which leaves its keys with nothing')
        .argument('<name>')
        .addHelpText('after', example('toolbus profiles remove readers'))
        .action(async (name: string, _, command: Command) => (await profiles()).remove(name, command.opts())),
    );

export const pinsCommand = (): Command =>
  new Command('pins')
    .description('review the tools that pinned sources withhold')
    .addHelpText('after', example('toolbus pins list'))
    .addCommand(
      gatewayCommand('list', 'show each withheld tool with its differences')
        .addHelpText('after', example('toolbus pins list'))
        .action(async (_, command: Command) => (await pins()).list(command.opts())),
    )
    .addCommand(
      gatewayCommand('accept', 'offer withheld tools as they were reviewed')
        .argument('<source>')
        .argument('<hashes...>', 'as "toolbus pins list" shows them')
        .addHelpText('after', example('toolbus pins accept files 5d41402abc4b2a76b9719d911017c592'))
        .action(async (source: string, hashes: string[], _, command: Command) =>
          (await pins()).accept(source, hashes, command.opts()),
        ),
    );

export const auditCommand = (): Command =>
  gatewayCommand('audit', 'read the audit log; with --json, as JSON Lines')
    .option('--user <user>', "a user's name or id")
    .option('--source <name>', 'a server or plugin group')
    .option('--target <pattern>', 'a tool, prompt, URI or API path; * matches any text')
    .addOption(new Option('--outcome <outcome>').choices(AuditFilter.shape.outcome.unwrap().options))
    .addOption(new Option('--type <type>').choices(AuditFilter.shape.type.unwrap().options))
    .option('--since <when>', 'a span back from now such as 2h, or a date or time')
    .option('--until <when>', 'the same, for the end')
    .option('-n, --limit <count>', 'only the newest so many (default: 100, or all with --since)', parseCount)
    .option('-f, --follow', 'then print new records as they come')
    .addHelpText('after', example('toolbus audit --outcome refused --since 1d', 'toolbus audit -f --json'))
    .action(async (_, command: Command) => (await import('../access/audit.ts')).audit(command.opts()));
