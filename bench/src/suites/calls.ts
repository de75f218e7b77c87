import { loadScenario } from './load-scenario.ts';
import type { Scenario } from './scenario.ts';

const SMALL = 32;

const manyClients = (era: 'legacy' | 'modern'): Scenario =>
  loadScenario({
    name: era,
    era,
    clients: 32,
    messageBytes: SMALL,
    measures: [
      {
        label: `calls/s, 32 clients, ${era}`,
        field: 'callsPerSecond',
        better: 'higher',
        targets: { embedded: 5, nats: 2 },
      },
      {
        label: `p99 ms, 32 clients, ${era}`,
        field: 'p99Ms',
        better: 'lower',
        targets: { embedded: 1 / 3, nats: 1 / 2 },
      },
    ],
  });

export const callsSuite: readonly Scenario[] = [
  manyClients('legacy'),
  manyClients('modern'),
  loadScenario({
    name: 'latency',
    clients: 1,
    messageBytes: SMALL,
    measures: [
      {
        label: 'median ms, 1 client',
        field: 'medianMs',
        better: 'lower',
        targets: { embedded: 0.6, nats: 2 },
      },
    ],
  }),
  loadScenario({
    name: 'large',
    clients: 4,
    messageBytes: 256 * 1024,
    measures: [
      {
        label: 'calls/s, 256 KiB, 4 clients',
        field: 'callsPerSecond',
        better: 'higher',
        targets: { embedded: 2, nats: 1.2 },
      },
    ],
  }),
];
