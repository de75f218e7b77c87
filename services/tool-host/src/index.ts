import { hostname } from 'node:os';
import { within } from '@toolbus/async';
import type { Service, ServiceDeps } from '@toolbus/bus';
import {
  CURRENT,
  publishListing,
  reconnectRequested,
  reportHost,
  servers,
  settings,
} from '@toolbus/contracts';
import { openEntry } from '@toolbus/secrets';
import type { Host, HostPaths } from './host.ts';
import { HostedSources } from './hosted-sources.ts';
import { PluginGroups } from './plugins/plugin-groups.ts';
import { Children } from './processes/children.ts';
import { ProcessBudget } from './processes/process-budget.ts';
import { serverSpec } from './server-spec.ts';

const FIRST_LISTINGS_MS = 1000;

export interface ToolHostDeps extends ServiceDeps {
  readonly paths: HostPaths;
}

export async function startToolHost({ bus, log, keyring, paths }: ToolHostDeps): Promise<Service> {
  const [entries, config] = await Promise.all([bus.store(servers).mirror(), bus.store(settings).mirror()]);
  const sealer = keyring.sealer('server-secrets');
  const host: Host = {
    ...paths,
    bus,
    log,
    name: `${hostname()}:${process.pid}`,
    children: new Children(),
    budget: new ProcessBudget(),
  };
  const sources = new HostedSources(host);
  const groups = new PluginGroups(host, (name) => applySource(name));
  const supervisors = () => [...sources.running.values()];

  function applySource(name: string): void {
    const stored = entries.values.get(name);
    if (!stored) return sources.set(name, groups.specOf(name));
    sources.set(
      name,
      stored.entry.enabled ? serverSpec(openEntry(sealer, stored.entry), stored.file, host) : undefined,
    );
  }

  async function applySettings(): Promise<void> {
    const current = config.values.get(CURRENT);
    if (!current) return;
    host.budget.configure(current.limits);
    await groups.configure(current.toolGroups);
  }

  let registries = new Set(bus.replicas(publishListing));
  function republishToNewRegistries(): void {
    const live = bus.replicas(publishListing);
    if (live.some((replica) => !registries.has(replica)))
      for (const supervisor of supervisors()) supervisor.republish();
    registries = new Set(live);
  }

  const intake = bus.serve(reportHost, ({ user }) => ({
    shared: supervisors().flatMap((supervisor) => supervisor.report() ?? []),
    own: user === undefined ? [] : supervisors().flatMap((supervisor) => supervisor.report(user) ?? []),
  }));
  const subscriptions = [
    entries.onChange(applySource),
    config.onChange(applySettings),
    bus.onReplicasChange(republishToNewRegistries),
    bus.subscribe(reconnectRequested, ({ name }) => sources.running.get(name)?.reconnect()),
  ];
  await applySettings();
  // Plugin groups list without running, so they can be in the catalog before the first client asks.
  await within(FIRST_LISTINGS_MS, Promise.all(supervisors().map(({ published }) => published)));
  for (const name of entries.values.keys()) applySource(name);

  return {
    async stop() {
      for (const unsubscribe of subscriptions) unsubscribe();
      groups.close();
      await sources.close();
      await Promise.all([intake.drain(), host.children.close()]);
    },
  };
}
