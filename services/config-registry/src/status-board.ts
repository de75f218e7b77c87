import { isDeepStrictEqual } from 'node:util';
import type { Service } from '@toolbus/bus';
import {
  gatewayEvent,
  getStatus,
  type HostReport,
  hostStatusChanged,
  reportHost,
  type SourceStatus,
  type Status,
} from '@toolbus/contracts';
import { type ConfiguredSource, configuredSources, findSource } from './configured-sources.ts';
import type { Registry } from './registry.ts';

/** A source is as well as its best host. */
const BEST_FIRST: readonly Status[] = ['connected', 'pending', 'needs-auth', 'failed'];

const REPORT_TIMEOUT_MS = 1000;

const withoutIds = ({ source: _source, replica: _replica, ...status }: HostReport) => status;

/** Holds what the hosts report, in memory only, and publishes each change in a source's status. */
export function startStatusBoard(registry: Registry): Service {
  const { bus } = registry;
  /** By replica, then by source. */
  const reports = new Map<string, Map<string, HostReport>>();
  const announced = new Map<string, SourceStatus>();

  function statusOf({ name, kind }: ConfiguredSource): SourceStatus {
    const hosts = [...reports.values()].flatMap((bySource) => bySource.get(name) ?? []).map(withoutIds);
    const [best] = hosts.toSorted((a, b) => BEST_FIRST.indexOf(a.status) - BEST_FIRST.indexOf(b.status));
    if (best) {
      const { host: _, ...status } = best;
      return { name, kind, ...status, hosts };
    }
    const hadHost = (announced.get(name)?.status ?? 'pending') !== 'pending';
    const errorMessage = `No host is running "${name}". ${reports.size > 0 ? 'Another is about to take it over.' : 'Start a tool-host.'}`;
    return hadHost
      ? { name, kind, status: 'failed', errorMessage, hosts }
      : { name, kind, status: 'pending', hosts };
  }

  function announce(name: string): void {
    const source = findSource(registry, name);
    if (!source) return void announced.delete(name);
    const status = statusOf(source);
    if (isDeepStrictEqual(status, announced.get(name))) return;
    announced.set(name, status);
    if (registry.isLeader()) bus.publish(gatewayEvent, { type: 'status', ...status });
  }

  function announceAll(): void {
    for (const name of new Set([
      ...announced.keys(),
      ...configuredSources(registry).map((source) => source.name),
    ]))
      announce(name);
  }

  const ask = (replica: string, user?: string) =>
    bus
      .request(reportHost, { user }, { replica, signal: AbortSignal.timeout(REPORT_TIMEOUT_MS) })
      .catch(() => undefined);

  async function meet(replica: string): Promise<void> {
    const bySource = new Map<string, HostReport>();
    reports.set(replica, bySource);
    // Events that arrive meanwhile are newer than this reply, or the same.
    for (const report of (await ask(replica))?.shared ?? [])
      if (!bySource.has(report.source)) bySource.set(report.source, report);
    announceAll();
  }

  function followHosts(): void {
    const live = bus.replicas(reportHost);
    const gone = [...reports.keys()].filter((replica) => !live.includes(replica));
    for (const replica of gone) reports.delete(replica);
    for (const replica of live) if (!reports.has(replica)) void meet(replica);
    if (gone.length > 0) announceAll();
  }

  const subscriptions = [
    bus.onReplicasChange(followHosts),
    registry.servers.onChange(announce),
    registry.settings.onChange(announceAll),
    bus.subscribe(hostStatusChanged, ({ source, replica, report }) => {
      if (!reports.has(replica)) followHosts();
      if (report) reports.get(replica)?.set(source, report);
      else reports.get(replica)?.delete(source);
      announce(source);
    }),
  ];
  followHosts();

  const intake = bus.serve(getStatus, async ({ user }) => {
    // Asked afresh, for the latest lines of stderr and for the user's own instances, which no event carries.
    const replies = await Promise.all(bus.replicas(reportHost).map((replica) => ask(replica, user)));
    const stderr = new Map(
      replies
        .flatMap((reply) => reply?.shared ?? [])
        .map((report) => [`${report.source}/${report.host}`, report.stderr]),
    );
    const own = new Map(
      replies.flatMap((reply) => reply?.own ?? []).map((report) => [report.source, withoutIds(report)]),
    );
    return configuredSources(registry).map((source) => {
      const status = statusOf(source);
      const hosts = status.hosts.map((host) => ({
        ...host,
        stderr: stderr.get(`${source.name}/${host.host}`) ?? host.stderr,
      }));
      const shown = hosts.find((host) => host.status === status.status);
      return { ...status, stderr: shown?.stderr, hosts, own: own.get(source.name) };
    });
  });

  return {
    async stop() {
      await intake.drain();
      for (const unsubscribe of subscriptions) unsubscribe();
    },
  };
}
