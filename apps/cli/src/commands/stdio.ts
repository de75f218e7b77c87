import { Command } from 'commander';
import type { AddressOptions } from '../gateway-address.ts';
import { dataDirOption, example, urlOption } from '../options.ts';

export const stdioCommand = (): Command =>
  new Command('stdio')
    .description('connect a client that speaks only stdio to a running gateway')
    .addOption(urlOption())
    .addOption(dataDirOption())
    .addHelpText('after', example('TOOLBUS_KEY=tb_… toolbus stdio --url https://tools.example.com'))
    .action(async (options: AddressOptions) => (await import('../shim/shim.ts')).runShim(options));
