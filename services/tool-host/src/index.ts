import { mkdir } from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { within } from '@toolbus/async';
import type { Service, ServiceDeps } from '@toolbus/bus';
import { CURRENT, listGroups, reconnectRequested, servers, settings } from '@toolbus/contracts';
import { onNewRegistry, serveReports } from '@toolbus/hosting';
import { openEntry, openGroup } from '@toolbus/secrets';
import { CACHE, volumeOf } from '@toolbus/user-files';
import { serveCredentialRequests } from './credentials/requests.ts';
import { Vault } from './credentials/vault.ts';
import type { HostPaths } from './host-paths.ts';
import type { Host } from './host.ts';
import { HostedSources } from './hosted-sources.ts';
import { PluginGroups } from './plugins/plugin-groups.ts';
import { Launcher } from './processes/launcher.ts';
import { ProcessBudget } from './processes/process-budget.ts';
import { deleteRemovedHomes } from './processes/removed-homes.ts';
import { serverSpec } from './server-spec.ts';

const FIRST_LISTINGS_MS = 1000;

export interface ToolHostDeps extends ServiceDeps {
  readonly paths: HostPaths;
  /** Runs only these plugin groups, and no servers. */
  readonly onlyGroups?: readonly string[];
  readonly exceptGroups?: readonly string[];
}

export async function startToolHost(deps: ToolHostDeps): Promise<Service> {
  const { bus, log, keyring, paths, onlyGroups, exceptGroups } = deps;
  const [entries, config, vault] = await Promise.all([
    bus.store(servers).mirror(),
    bus.store(settings).mirror(),
    Vault.open(deps),
  ]);
  const sealer = keyring.sealer('server-secrets');
  const host: Host = {
    ...paths,
    bus,
    log,
    name: `${hostname()}:${process.pid}`,
    launcher: new Launcher(paths, log),
    volume: () => volumeOf(paths.dataDir, config.values.get(CURRENT)?.files),
    budget: new ProcessBudget(),
    vault,
  };
  const sources = new HostedSources(host);
  const groups = new PluginGroups({ host, running: sources.running, onChange: applySource });
  const supervisors = () => [...sources.running.values()];

  function applySource(name: string): void {
    const stored = entries.values.get(name);
    if (!stored) return sources.set(name, groups.specOf(name));
    sources.set(
      name,
      stored.entry.enabled && !onlyGroups
        ? serverSpec(openEntry(sealer, stored.entry), stored.file, host)
        : undefined,
    );
  }

  async function applySettings(): Promise<void> {
    const current = config.values.get(CURRENT);
    if (!current) return;
    host.budget.configure(current.limits);
    const {
      file,
      toolGroups: { directory, whitelist },
    } = current;
    const savedFiles = join(host.volume(), CACHE);
    // Only what exists can be hidden.
    await mkdir(savedFiles, { recursive: true, mode: 0o700 }).catch(() => {});
    host.launcher.guard({
      configFile: file,
      hidden: [savedFiles],
      readOnly: [directory, paths.bundledGroups],
    });
    await groups.configure({
      whitelist: whitelist.map((entry) => openGroup(sealer, entry)),
      runsHere: (name) => (onlyGroups?.includes(name) ?? true) && !exceptGroups?.includes(name),
      folders: { directory, bundled: paths.bundledGroups, configFolder: dirname(file ?? directory) },
    });
  }

  const intake = serveReports(bus, ({ user }) => ({
    shared: supervisors().flatMap((supervisor) => supervisor.report() ?? []),
    own: user === undefined ? [] : supervisors().flatMap((supervisor) => supervisor.report(user) ?? []),
  }));
  const groupsIntake = bus.serve(listGroups, () => groups.survey());
  const credentialIntakes = onlyGroups ? [] : serveCredentialRequests(host);
  const subscriptions = [
    entries.onChange(applySource),
    await deleteRemovedHomes(host, () => sources.stopped()),
    vault.onChange((name, user) => sources.running.get(name)?.credentialsChanged(user)),
    config.onChange(applySettings),
    onNewRegistry(bus, () => supervisors().forEach((supervisor) => supervisor.republish())),
    bus.subscribe(reconnectRequested, ({ name }) => sources.running.get(name)?.reconnect()),
  ];
  await applySettings();
  // Plugin groups list without running, so they can be in the catalog before the first client asks.
  await within(FIRST_LISTINGS_MS, Promise.all(supervisors().map(({ published }) => published)));
  for (const name of entries.values.keys()) applySource(name);

  return {
    metrics: () => [
      {
        name: 'toolbus_instances',
        help: "A source's connected processes or connections on this host.",
        type: 'gauge',
        values: [...sources.running].map(([source, { connectedInstances }]) => ({
          labels: { source },
          value: connectedInstances,
        })),
      },
    ],
    async stop() {
      for (const unsubscribe of subscriptions) unsubscribe();
      await groups.stopWatching();
      await sources.close();
      // A refresh that is cut short can cost a login, and other hosts wait for it only while this one serves these.
      await vault.settled();
      await Promise.all(credentialIntakes.map((each) => each.drain()));
      await Promise.all([intake.drain(), groupsIntake.drain(), groups.close(), host.launcher.close()]);
    },
  };
}
