import { Command, InvalidArgumentError, Option } from 'commander';
import type { Contender } from './contenders/contender.ts';
import { mcpProxy, supergateway } from './contenders/peers.ts';
import { embedded, onNats, paired } from './contenders/toolbus.ts';
import { browserSuite } from './suites/browser.ts';
import { callsSuite } from './suites/calls.ts';
import { discoverySuite } from './suites/discovery.ts';
import { launchSuite } from './suites/launch.ts';
import type { Scenario } from './suites/scenario.ts';
import { wideSuite } from './suites/wide.ts';

const CONTENDERS = [embedded, onNats, paired, mcpProxy, supergateway];
const DEFAULT_CONTENDERS = CONTENDERS.filter((contender) => contender !== paired);
const DEFAULT_SCENARIOS = [...callsSuite, ...launchSuite, ...browserSuite];
/** A suite that is listed only here runs when `--scenarios` names it. */
const SCENARIOS = [...DEFAULT_SCENARIOS, ...wideSuite, ...discoverySuite];

export interface Options {
  readonly scenarios: readonly Scenario[];
  readonly contenders: readonly Contender[];
  readonly rounds: number;
  readonly seconds: number;
  readonly profile?: string;
}

interface Named {
  readonly name: string;
}

const namesOf = (items: readonly Named[]): string => items.map(({ name }) => name).join(',');

function someOf(flags: string, all: readonly Named[], byDefault = all): Option {
  const find = (wanted: string): Named => {
    const item = all.find(({ name }) => name === wanted.trim());
    if (!item) throw new InvalidArgumentError(`Choose from ${namesOf(all)}.`);
    return item;
  };
  return new Option(flags, `any of ${namesOf(all)}`)
    .argParser((text) => [...new Set(text.split(',').map(find))])
    .default(byDefault, byDefault.length === all.length ? 'all' : namesOf(byDefault));
}

function parseSeconds(text: string): number {
  if (!(Number(text) > 0 && Number(text) <= 600))
    throw new InvalidArgumentError('It must be a number above 0, and at most 600.');
  return Number(text);
}

function parseRounds(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(text);
}

export const parseOptions = (): Options =>
  new Command('pnpm bench')
    .description('Times Toolbus and its peers in front of the same stdio server.')
    .addOption(someOf('--scenarios <names>', SCENARIOS, DEFAULT_SCENARIOS))
    .addOption(someOf('--contenders <names>', CONTENDERS, DEFAULT_CONTENDERS))
    .option('--rounds <count>', 'turns for each contender', parseRounds, 3)
    .option('--seconds <seconds>', 'the length of a turn', parseSeconds, 1.5)
    .option('--profile <folder>', "write a CPU profile of each of Toolbus's processes there")
    .parse()
    .opts<Options>();
