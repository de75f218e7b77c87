import type { Command } from 'commander';
import type { AddressOptions } from '../gateway-address.ts';
import { example, gatewayCommand } from '../options.ts';
import type { OutputOptions } from '../output.ts';

export interface ToolsOptions extends AddressOptions, OutputOptions {}

export interface CallOptions extends ToolsOptions {
  readonly args?: string;
  readonly save?: string;
}

export const toolsCommand = (): Command =>
  gatewayCommand('tools', 'list or search the tools that you may use')
    .argument('[words...]', "words to search for, or a tool's name to see its arguments")
    .addHelpText(
      'after',
      example('toolbus tools', 'toolbus tools read file', 'toolbus tools SampleTools_Echo'),
    )
    .action(async (words: string[], options: ToolsOptions) =>
      (await import('../tools/list.ts')).listTools(words, options),
    );

export const callCommand = (): Command =>
  gatewayCommand('call', 'call a tool, and print its result')
    .argument('<tool>')
    .argument('[key=value...]', "typed by the tool's schema; repeat a key for a list")
    .option('--args <json>', 'arguments as a JSON object; - for standard input')
    .option('--save <dir>', "write the result's images, audio and embedded files to this folder")
    .addHelpText(
      'after',
      example(
        'toolbus call SampleTools_Echo message=hello',
        'toolbus call files_read_multiple_files paths=a.txt paths=b.txt --json',
      ),
    )
    .action(async (tool: string, pairs: string[], options: CallOptions) =>
      (await import('../tools/call.ts')).callTool(tool, pairs, options),
    );
