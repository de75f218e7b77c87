import type { Contender, Entrant } from '../contenders/contender.ts';

export interface Run {
  readonly contenders: readonly Contender[];
  readonly rounds: number;
  readonly seconds: number;
  /** A folder that is removed at the end. */
  readonly scratch: string;
  /** The start of the path of each CPU profile to write. */
  readonly profile: string | undefined;
}

export interface Measure {
  readonly label: string;
  readonly better: 'higher' | 'lower';
  /** By contender: the ratio to the better peer that it should reach. */
  readonly targets: Readonly<Record<string, number>>;
}

export interface Row extends Measure {
  /** A figure for each round. A peer that could not do the work has none. */
  readonly figures: ReadonlyMap<Entrant, readonly number[]>;
}

/** A suite is a file that exports a list of these. */
export interface Scenario {
  readonly name: string;
  /** For a scenario that compares other things than gateways, in a table of its own. */
  readonly entrants?: readonly Entrant[];
  run(run: Run): Promise<Row[]>;
}

/** Measures each contender once a round, so that a change in the machine's speed falls on all alike. */
export async function inTurns<Sample>(
  rounds: number,
  turns: ReadonlyMap<Entrant, () => Promise<Sample>>,
): Promise<Map<Entrant, Sample[]>> {
  const samples = new Map<Entrant, Sample[]>();
  for (let round = 0; round < rounds; round++) {
    for (const [contender, turn] of turns)
      samples.set(contender, [...(samples.get(contender) ?? []), await turn()]);
  }
  return samples;
}

export function rowOf<Field extends string>(
  samples: ReadonlyMap<Entrant, readonly Record<NoInfer<Field>, number>[]>,
  { field, ...measure }: Measure & { readonly field: Field },
): Row {
  const figures = [...samples].map(
    ([contender, rounds]) => [contender, rounds.map((sample) => sample[field])] as const,
  );
  return { ...measure, figures: new Map(figures) };
}
