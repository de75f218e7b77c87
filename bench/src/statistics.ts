/** By nearest rank. */
export function percentile(values: readonly number[], percent: number): number {
  const value = Float64Array.from(values).toSorted()[Math.ceil((values.length * percent) / 100) - 1];
  if (value === undefined) throw new Error('Nothing was measured.');
  return value;
}

export const median = (values: readonly number[]): number => percentile(values, 50);
