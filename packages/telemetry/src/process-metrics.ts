import type { MetricFamily } from '@toolbus/contracts';

const single = (name: string, type: MetricFamily['type'], help: string, value: number): MetricFamily => ({
  name,
  type,
  help,
  values: [{ labels: {}, value }],
});

/** Under the names that Prometheus's own clients use. */
export function processFamilies(): MetricFamily[] {
  const { rss, heapUsed } = process.memoryUsage();
  const { user, system } = process.cpuUsage();
  return [
    single('process_resident_memory_bytes', 'gauge', 'Resident memory.', rss),
    single('process_cpu_seconds_total', 'counter', 'User and system CPU time.', (user + system) / 1e6),
    single('nodejs_heap_size_used_bytes', 'gauge', 'JavaScript heap in use.', heapUsed),
    single(
      'nodejs_active_resources_total',
      'gauge',
      'Open sockets, processes and timers.',
      process.getActiveResourcesInfo().length,
    ),
  ];
}
