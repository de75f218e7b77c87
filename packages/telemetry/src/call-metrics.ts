import type { MetricFamily } from '@toolbus/contracts';

const BUCKET_SECONDS = [0.001, 0.005, 0.025, 0.1, 0.25, 1, 2.5, 10, 60, 300, Infinity];

/** "error" is the source's own answer; "failed" is when it gave none. */
export type CallResult = 'ok' | 'error' | 'failed' | 'cancelled';

/** Plain numbers, turned into samples only when scraped: a labelled histogram hashes its labels on every call. */
export class SourceMetrics {
  inFlight = 0;
  seconds = 0;
  readonly results: Record<CallResult, number> = { ok: 0, error: 0, failed: 0, cancelled: 0 };
  readonly buckets = BUCKET_SECONDS.map(() => 0);

  ended(result: CallResult, seconds: number): void {
    this.inFlight--;
    this.results[result]++;
    this.seconds += seconds;
    const bucket = BUCKET_SECONDS.findIndex((limit) => seconds <= limit);
    this.buckets[bucket] = (this.buckets[bucket] ?? 0) + 1;
  }
}

const DURATION = 'toolbus_call_duration_seconds';

function histogram(source: string, { buckets, seconds }: SourceMetrics): MetricFamily['values'] {
  let count = 0;
  const cumulative = BUCKET_SECONDS.map((limit, index) => ({
    metricName: `${DURATION}_bucket`,
    labels: { source, le: limit === Infinity ? '+Inf' : String(limit) },
    value: (count += buckets[index] ?? 0),
  }));
  return [
    ...cumulative,
    { metricName: `${DURATION}_sum`, labels: { source }, value: seconds },
    { metricName: `${DURATION}_count`, labels: { source }, value: count },
  ];
}

export function callFamilies(bySource: ReadonlyMap<string, SourceMetrics>): MetricFamily[] {
  const sources = [...bySource];
  return [
    {
      name: 'toolbus_calls_total',
      help: 'Calls that a dispatcher sent to a source, by how they ended.',
      type: 'counter',
      values: sources.flatMap(([source, { results }]) =>
        Object.entries(results).map(([result, value]) => ({ labels: { source, result }, value })),
      ),
    },
    {
      name: DURATION,
      help: 'How long a source took to end a call, as its dispatcher saw it.',
      type: 'histogram',
      values: sources.flatMap(([source, metrics]) => histogram(source, metrics)),
    },
    {
      name: 'toolbus_calls_in_flight',
      help: 'Calls that are running at a source or waiting for it.',
      type: 'gauge',
      values: sources.map(([source, { inFlight }]) => ({ labels: { source }, value: inFlight })),
    },
  ];
}
