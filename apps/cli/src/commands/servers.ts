import { Command, InvalidArgumentError, Option } from 'commander';
import type { AddressOptions } from '../gateway-address.ts';
import { example, gatewayCommand } from '../options.ts';
import { EXIT_CODES, type OutputOptions } from '../output.ts';

export interface ServersOptions extends AddressOptions, OutputOptions {
  readonly wait?: boolean;
}

export interface AddOptions extends ServersOptions {
  readonly type?: string;
  readonly env?: Record<string, string>;
  readonly header?: Record<string, string>;
  readonly cwd?: string;
  readonly prefix?: string;
  readonly instances?: string;
  readonly hide?: readonly string[];
  readonly personal?: readonly string[];
  readonly disabled?: boolean;
}

export interface LoginOptions extends ServersOptions {
  readonly team?: boolean;
}

export interface ImportOptions extends ServersOptions {
  readonly folder?: string;
  readonly dryRun?: boolean;
}

const pairs =
  (pattern: RegExp, form: string) =>
  (text: string, earlier: Record<string, string> | undefined): Record<string, string> => {
    const [, key, value] = pattern.exec(text) ?? [];
    if (key === undefined || value === undefined) throw new InvalidArgumentError(`Write it as ${form}.`);
    return { ...earlier, [key]: value };
  };

const repeated = (value: string, earlier: string[] | undefined): string[] => [...(earlier ?? []), value];

const waitOption = (): Option => new Option('--wait', 'wait until it has connected or failed');

const add = (): Command =>
  gatewayCommand('add', 'register a server')
    .argument('<name>')
    .argument('[target...]', 'its URL, or after -- its command and arguments')
    .option('--type <type>', 'stdio, http or sse (default: by the target)')
    .option(
      '-e, --env <NAME=value>',
      'a variable for its process; repeatable',
      pairs(/^([^=]+)=(.*)$/s, 'NAME=value'),
    )
    .option(
      '-H, --header <Name: value>',
      'a header for its requests; repeatable',
      pairs(/^([^:=]+)[:=]\s*(.*)$/s, '"Name: value"'),
    )
    .option('--cwd <dir>', 'where its relative paths start (default: this folder)')
    .option('--prefix <prefix>', 'replaces its name in the names of its tools')
    .option('--instances <mode>', 'per-user, single or pool (default: per-user)')
    .option('--hide <tool>', 'a tool to hide, where * matches any text; repeatable', repeated)
    .option(
      '--personal <name>',
      'a variable or header that each user fills with their own secret; repeatable',
      repeated,
    )
    .option('--disabled', 'do not start it yet')
    .addOption(waitOption())
    .showHelpAfterError('A server\'s own command and flags go after "--".')
    .addHelpText(
      'after',
      example(
        'toolbus servers add files -- npx -y @modelcontextprotocol/server-filesystem .',
        "toolbus servers add weather https://example.com/mcp -H 'Authorization: Bearer ${WEATHER_TOKEN}'",
      ),
    )
    .action(async (name: string, target: string[], options: AddOptions) =>
      (await import('../servers/add.ts')).add(name, target, options),
    );

const list = (): Command =>
  gatewayCommand('list', 'show each server and its status')
    .argument('[name]', 'show this one, with its hosts and the last lines of its stderr')
    .addHelpText('after', example('toolbus servers list', 'toolbus servers list files'))
    .action(async (name: string | undefined, options: ServersOptions) =>
      (await import('../servers/list.ts')).list(name, options),
    );

const change = (verb: 'enable' | 'disable' | 'remove' | 'reconnect', description: string): Command =>
  gatewayCommand(verb, description)
    .argument('<name>')
    .addHelpText('after', example(`toolbus servers ${verb} files`))
    .action(async (name: string, options: ServersOptions) =>
      (await import('../servers/changes.ts'))[verb](name, options),
    );

const account = (verb: 'login' | 'logout', description: string): Command =>
  gatewayCommand(verb, description)
    .argument('<name>')
    .option('--team', 'the account of everyone who has none of their own; for admins')
    .addHelpText('after', example(`toolbus servers ${verb} linear`, `toolbus servers ${verb} linear --team`))
    .action(async (name: string, options: LoginOptions) =>
      (await import('../servers/login.ts'))[verb](name, options),
    );

const secret = (verb: string, action: 'setSecret' | 'clearSecret', description: string): Command =>
  gatewayCommand(verb, description)
    .argument('<name>')
    .argument('<slot>', 'one of the "personalSecrets" of its entry')
    .addHelpText('after', example(`toolbus servers ${verb} github GITHUB_TOKEN`))
    .action(async (name: string, slot: string, options: ServersOptions) =>
      (await import('../servers/credentials.ts'))[action](name, slot, options),
    );

const credentials = (): Command =>
  gatewayCommand('credentials', 'show your logins and personal secrets')
    .addHelpText('after', example('toolbus servers credentials'))
    .action(async (options: ServersOptions) =>
      (await import('../servers/credentials.ts')).listCredentials(options),
    );

const importFile = (): Command =>
  gatewayCommand('import', "add the servers in an MCP client's config file")
    .argument('<file>', 'JSON or TOML; - for standard input')
    .option('--folder <dir>', "where its relative paths start (default: the file's project)")
    .option('--dry-run', 'say what would be added, and add nothing')
    .addHelpText(
      'after',
      example(
        'toolbus servers import .vscode/mcp.json',
        'toolbus servers import ~/.codex/config.toml --dry-run',
      ),
    )
    .action(async (file: string, options: ImportOptions) =>
      (await import('../servers/import.ts')).importServers(file, options),
    );

const exportMap = (): Command =>
  gatewayCommand('export', 'print the enabled servers as the map that agent SDKs take')
    .option('--secrets', 'include the values of env and headers')
    .addHelpText('after', example('toolbus servers export > servers.json'))
    .action(async (options: ServersOptions & { secrets?: boolean }) =>
      (await import('../servers/export.ts')).exportServers(options),
    );

export const serversCommand = (): Command =>
  new Command('servers')
    .description("manage a running gateway's MCP servers")
    .addCommand(add())
    .addCommand(list())
    .addCommand(change('enable', 'start a disabled server').addOption(waitOption()))
    .addCommand(change('disable', 'stop a server, and keep its entry'))
    .addCommand(change('remove', 'stop a server, and forget it'))
    .addCommand(change('reconnect', 'restart a server, or retry it now'))
    .addCommand(account('login', 'connect an account to a server, with OAuth'))
    .addCommand(account('logout', 'disconnect an account from a server'))
    .addCommand(secret('set-secret', 'setSecret', 'store a personal secret, typed or from standard input'))
    .addCommand(secret('clear-secret', 'clearSecret', 'forget a personal secret'))
    .addCommand(credentials())
    .addCommand(importFile())
    .addCommand(exportMap())
    .addHelpText(
      'after',
      example(
        'toolbus servers add files -- npx -y @modelcontextprotocol/server-filesystem .',
        'toolbus servers list',
      ),
    )
    .addHelpText('after', EXIT_CODES);
