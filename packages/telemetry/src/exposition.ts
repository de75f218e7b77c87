import type { Bus } from '@toolbus/bus';
import { collectMetrics } from '@toolbus/contracts';
import { AggregatorRegistry } from 'prom-client';

const COLLECT_MS = 2000;

/** Every live replica's metrics, in Prometheus's text format. Each keeps its own series, so a restart reads as a reset. */
export async function scrapeMetrics(bus: Bus): Promise<{ contentType: string; text: string }> {
  const signal = AbortSignal.timeout(COLLECT_MS);
  const byReplica = await Promise.all(
    bus.replicas(collectMetrics).map(async (replica) => {
      const families = await bus.request(collectMetrics, {}, { replica, signal }).catch(() => []);
      return families.map(({ values, ...family }) => ({
        ...family,
        aggregator: 'sum',
        values: values.map((sample) => ({ ...sample, labels: { replica, ...sample.labels } })),
      }));
    }),
  );
  const registry = AggregatorRegistry.aggregate(byReplica);
  return { contentType: registry.contentType, text: await registry.metrics() };
}
