import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { canMakeNamespace, isLoopbackOnly, rerunInNamespace } from './namespace.ts';
import { type Options, parseOptions } from './options.ts';
import { table } from './report.ts';
import type { Row } from './suites/scenario.ts';

async function runScenarios(
  { scenarios, rounds, seconds, ...options }: Options,
  scratch: string,
): Promise<void> {
  const contenders = options.contenders.filter(({ name, bindsWidely }) => {
    if (!bindsWidely || isLoopbackOnly()) return true;
    console.log(
      `Skipping ${name}: it listens on every address, and bwrap cannot make a network namespace here.`,
    );
    return false;
  });
  if (options.profile !== undefined) mkdirSync(options.profile, { recursive: true });

  const rows: Row[] = [];
  for (const scenario of scenarios) {
    console.error(scenario.name);
    const profile = options.profile === undefined ? undefined : resolve(options.profile, scenario.name);
    const measured = await scenario.run({ contenders, rounds, seconds, scratch, profile });
    if (scenario.entrants?.length) console.log(`\n${table(measured, scenario.entrants)}\n`);
    else rows.push(...measured);
  }
  if (rows.length > 0) console.log(`\n${table(rows, contenders)}\n`);
  console.log(
    `Medians of ${rounds} x ${seconds} s. Node ${process.versions.node}, ${process.platform}, ${availableParallelism()} x ${cpus()[0]?.model}.`,
  );
}

const options = parseOptions();
for (const { entrants = options.contenders } of options.scenarios)
  for (const entrant of entrants) entrant.fetch?.();

const scratch = mkdtempSync(join(tmpdir(), 'toolbus-bench-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
// Left to themselves, these end the process without running its exit handlers.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

if (!isLoopbackOnly() && canMakeNamespace()) process.exitCode = await rerunInNamespace({ TMPDIR: scratch });
else await runScenarios(options, scratch);
