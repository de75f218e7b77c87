import type { Entrant } from '../contenders/contender.ts';
import { formatFigure, table } from '../report.ts';
import { median } from '../statistics.ts';

/** The sizes at which one thing is measured. */
export interface Scale {
  readonly sizes: readonly [small: number, medium: number, large: number];
  readonly label: string;
}

const SIZE_NAMES = ['S', 'M', 'L'];

/** A table with a row for each thing measured, and a column for each bus and size. */
export class Figures {
  readonly #columns = new Map<string, Entrant>();
  readonly #rows = new Map<string, Map<Entrant, readonly number[]>>();

  add(bus: string, what: string, scale: Scale, size: number, samples: readonly number[]): void {
    const [label, name] = [`${what} (${scale.label})`, `${bus} ${SIZE_NAMES[scale.sizes.indexOf(size)]}`];
    const column = this.#columns.get(name) ?? { name, isPeer: false };
    this.#columns.set(name, column);
    this.#rows.set(label, (this.#rows.get(label) ?? new Map<Entrant, number[]>()).set(column, samples));
    console.error(`  ${name}, ${what}: ${formatFigure(median(samples))}`);
  }

  toString(): string {
    const rows = [...this.#rows].map(
      ([label, figures]) => ({ label, figures, better: 'lower', targets: {} }) as const,
    );
    return table(rows, [...this.#columns.values()]);
  }
}
