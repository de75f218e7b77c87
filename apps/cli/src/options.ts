import { Command, InvalidArgumentError, Option } from 'commander';

/** Every flag can also be given as a `TOOLBUS_…` variable. */
export function option(flags: string, description: string): Option {
  const created = new Option(flags, description);
  return created.env(`TOOLBUS_${created.name().toUpperCase().replaceAll('-', '_')}`);
}

/** Commander takes any value of a switch's variable for "on", and an empty variable for a value. */
export function dropUnsetVariables(env: NodeJS.ProcessEnv): void {
  for (const [name, value] of Object.entries(env)) {
    const isOffSwitch =
      /^TOOLBUS_(STDIO|ANONYMOUS|JSON)$/.test(name) && !/^(1|true|yes|on)$/i.test(value ?? '');
    if (isOffSwitch || (name.startsWith('TOOLBUS_') && value === '')) delete env[name];
  }
}

export const commaList = (text: string): string[] =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);

export function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('It must be a number from 0 to 65535.');
  return Number(text);
}

export function parseUrl(text: string): string {
  if (!/^https?:\/\//.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError('It must be an http:// or https:// URL.');
  return text;
}

export const configOption = (): Option =>
  option('--config <file>', 'the config file (default: toolbus.json, if there is one)');

export const dataDirOption = (): Option =>
  option('--data-dir <dir>', 'where state and secrets are kept (default: ~/.toolbus)');

export const urlOption = (): Option =>
  option('--url <url>', "the gateway's address (default: the local one)");

/** A command that talks to a running gateway. */
export const gatewayCommand = (name: string, description: string): Command =>
  new Command(name)
    .description(description)
    .addOption(urlOption())
    .addOption(dataDirOption())
    .addOption(option('--json', 'print JSON'));

export const example = (...lines: string[]): string =>
  `\nExample:\n${lines.map((line) => `  ${line}`).join('\n')}`;
