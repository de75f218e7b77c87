import { Command } from 'commander';
import { type BusOptions, withBusOptions } from '../bus-options.ts';
import { example, option } from '../options.ts';
import type { OutputOptions } from '../output.ts';

export interface BackupOptions extends BusOptions, OutputOptions {
  readonly replace?: boolean;
}

const stateCommand = (name: string, description: string): Command =>
  withBusOptions(new Command(name))
    .description(description)
    .argument('<file>', 'the backup; - is standard output or input')
    .addOption(option('--json', 'print JSON'));

export const backupCommand = (): Command =>
  stateCommand('backup', "write the gateway's state to a file, also while it runs")
    .addHelpText('after', example('toolbus backup toolbus.backup'))
    .action(async (file: string, options: BackupOptions) =>
      (await import('../backup/backup.ts')).backup(file, options),
    );

export const restoreCommand = (): Command =>
  stateCommand('restore', 'load a backup into a stopped gateway, which must have the original secret')
    .option('--replace', 'replace the state that is there')
    .addHelpText(
      'after',
      example(
        'TOOLBUS_SECRET=$(cat ~/.toolbus/secret) toolbus restore toolbus.backup --nats nats://127.0.0.1:4222',
      ),
    )
    .action(async (file: string, options: BackupOptions) =>
      (await import('../backup/restore.ts')).restore(file, options),
    );
