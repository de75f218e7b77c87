import { median, percentile } from '../statistics.ts';
import { Connection } from './connection.ts';
import { type Endpoint, openSession } from './session.ts';

export interface Workload {
  readonly clients: number;
  readonly messageBytes: number;
}

export interface Sample {
  readonly callsPerSecond: number;
  readonly medianMs: number;
  readonly p99Ms: number;
  /** The share of one core that the generator itself took. Near 1, it is what limits the figures. */
  readonly generatorLoad: number;
}

/** Has every client call back to back for this long. */
export type Load = (seconds: number) => Promise<Sample>;

const SERIAL_LENGTH = 10;

export async function openLoad(
  endpoint: Endpoint,
  revision: string,
  { clients, messageBytes }: Workload,
): Promise<Load> {
  const sessions = await Promise.all(Array.from({ length: clients }, () => openSession(endpoint, revision)));
  const padding = 'x'.repeat(messageBytes - SERIAL_LENGTH);
  let serial = 0;
  // No two are alike, so a reply that went to the wrong client is caught.
  const nextMessage = (): string => String(++serial).padStart(SERIAL_LENGTH, '0') + padding;

  return async (seconds) => {
    // New ones each time, as a gateway closes those that sit idle during the others' turns.
    const callers = await Promise.all(
      sessions.map(async (echo) => ({ echo, connection: await Connection.open(endpoint.port) })),
    );
    const latencies: number[] = [];
    const cpuAtStart = process.cpuUsage();
    const start = performance.now();
    try {
      await Promise.all(
        callers.map(async ({ echo, connection }) => {
          do {
            const sent = performance.now();
            await echo(connection, nextMessage());
            latencies.push(performance.now() - sent);
          } while (performance.now() - start < seconds * 1000);
        }),
      );
      const elapsedMs = performance.now() - start;
      const { user, system } = process.cpuUsage(cpuAtStart);
      return {
        callsPerSecond: (latencies.length * 1000) / elapsedMs,
        medianMs: median(latencies),
        p99Ms: percentile(latencies, 99),
        generatorLoad: (user + system) / 1000 / elapsedMs,
      };
    } finally {
      for (const { connection } of callers) connection.close();
    }
  };
}
