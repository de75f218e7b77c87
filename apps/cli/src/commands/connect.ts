import { CLIENT_APPS } from '@toolbus/client/configs';
import { Argument, type Command } from 'commander';
import type { AddressOptions } from '../gateway-address.ts';
import { example, gatewayCommand } from '../options.ts';
import type { OutputOptions } from '../output.ts';

export interface ConnectOptions extends AddressOptions, OutputOptions {
  readonly withKey?: boolean;
}

export const connectCommand = (): Command =>
  gatewayCommand('connect', "print an MCP client's config, or a one-time link to the console")
    .addArgument(new Argument('[client]').choices([...CLIENT_APPS.map(({ id }) => id), 'console']))
    .option('--with-key', 'put your key in it, and not a placeholder')
    .addHelpText('after', example('toolbus connect cursor --with-key', 'toolbus connect console'))
    .action(async (client: string | undefined, options: ConnectOptions) =>
      (await import('../connect.ts')).connect(client, options),
    );
