import { isLegacy } from '@toolbus/protocol';
import type { Contender, Setup } from '../contenders/contender.ts';
import { type Gateway, launch } from '../contenders/gateway.ts';
import { type Load, openLoad, type Sample, type Workload } from '../load/load.ts';
import { formatFigure } from '../report.ts';
import { median } from '../statistics.ts';
import { inTurns, type Measure, rowOf, type Run, type Scenario } from './scenario.ts';

type SampleMeasure = Measure & { readonly field: keyof Sample };

interface LoadSpec extends Workload {
  readonly name: string;
  /** Without one, Toolbus gets its first setup, and a peer the best of any era. */
  readonly era?: 'legacy' | 'modern';
  /** The first decides which of a peer's setups is its best. */
  readonly measures: readonly [SampleMeasure, ...SampleMeasure[]];
}

interface Entrant {
  readonly setup: Setup;
  readonly gateway: Gateway;
  readonly load: Load;
  readonly trial: number;
}

const describe = ({ name }: Contender, { revision, flags }: Setup): string =>
  [name, revision, ...flags].join(' ');

/** A peer may be unable to do the work. For Toolbus, that fails the run. */
async function tryOut(
  contender: Contender,
  setup: Setup,
  spec: LoadSpec,
  run: Run,
): Promise<Entrant | undefined> {
  const gateway = await launch(contender, setup, run);
  try {
    const load = await openLoad((await gateway.addUser?.()) ?? gateway.endpoint, setup.revision, spec);
    await load(run.seconds);
    const trial = (await load(run.seconds / 2))[spec.measures[0].field];
    if (contender.isPeer) console.error(`  trial  ${describe(contender, setup)}: ${formatFigure(trial)}`);
    return { setup, gateway, load, trial };
  } catch (error) {
    await gateway.stop();
    if (!contender.isPeer) throw error;
    console.error(`  trial  ${describe(contender, setup)}: ${String(error)}`);
    return undefined;
  }
}

/** Leaves the contender running in the setup that did best. */
async function atItsBest(contender: Contender, spec: LoadSpec, run: Run): Promise<Entrant | undefined> {
  const setups = contender.setups.filter(
    ({ revision }) => spec.era === undefined || isLegacy(revision) === (spec.era === 'legacy'),
  );
  const sign = spec.measures[0].better === 'higher' ? 1 : -1;
  let best: Entrant | undefined;
  for (const setup of contender.isPeer ? setups : setups.slice(0, 1)) {
    let other = await tryOut(contender, setup, spec, run);
    if (other && (!best || sign * other.trial > sign * best.trial)) [best, other] = [other, best];
    await other?.gateway.stop();
  }
  return best;
}

export const loadScenario = (spec: LoadSpec): Scenario => ({
  name: spec.name,
  async run(run) {
    const entrants = new Map<Contender, Entrant>();
    try {
      for (const contender of run.contenders) {
        const entrant = await atItsBest(contender, spec, run);
        if (entrant) entrants.set(contender, entrant);
      }
      const turns = new Map(
        [...entrants].map(([contender, { load }]) => [contender, () => load(run.seconds)]),
      );
      for (const warmUp of turns.values()) await warmUp();
      const samples = await inTurns(run.rounds, turns);

      for (const [contender, { setup }] of entrants) {
        const rounds = samples.get(contender) ?? [];
        const figures = rounds.map((sample) => formatFigure(sample[spec.measures[0].field])).join('  ');
        const percent = Math.round(100 * median(rounds.map(({ generatorLoad }) => generatorLoad)));
        console.error(
          `  rounds ${describe(contender, setup)}: ${figures} (generator: ${percent}% of a core)`,
        );
      }
      return spec.measures.map((measure) => rowOf(samples, measure));
    } finally {
      await Promise.all([...entrants.values()].map(({ gateway }) => gateway.stop()));
    }
  },
});
