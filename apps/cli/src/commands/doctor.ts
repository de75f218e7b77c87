import { Command } from 'commander';
import { type BusOptions, withBusOptions } from '../bus-options.ts';
import type { AddressOptions } from '../gateway-address.ts';
import { configOption, example, option, urlOption } from '../options.ts';
import type { OutputOptions } from '../output.ts';

export interface DoctorOptions extends AddressOptions, BusOptions, OutputOptions {
  readonly config?: string;
}

export const doctorCommand = (): Command =>
  withBusOptions(new Command('doctor'))
    .description('check the config, gateway, NATS, sandbox, Chromium and each server')
    .addOption(configOption())
    .addOption(urlOption())
    .addOption(option('--json', 'print JSON'))
    .addHelpText('after', example('toolbus doctor', 'toolbus doctor --url https://tools.example.com'))
    .action(async (options: DoctorOptions) => (await import('../doctor/doctor.ts')).doctor(options));
