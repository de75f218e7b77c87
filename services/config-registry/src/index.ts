import { keepAuditBounded, openAuditWriter } from '@toolbus/audit';
import type { Service, ServiceDeps, Unsubscribe } from '@toolbus/bus';
import { apiProfiles, gatewayEvent, getStatus, servers, settings } from '@toolbus/contracts';
import { keepCatalog } from './catalog-keeper.ts';
import { type ConfigSource, syncConfigFile } from './config-sync.ts';
import { showServer } from './entry-secrets.ts';
import { serveKeyRequests } from './key-requests.ts';
import { serveProfileRequests } from './profile-requests.ts';
import type { Registry } from './registry.ts';
import { serveServerRequests } from './server-requests.ts';
import { discardStaleCredentials, recordRemovals } from './stale-credentials.ts';
import { startStatusBoard } from './status-board.ts';

export interface RegistryDeps extends ServiceDeps {
  readonly config: ConfigSource;
  readonly adminKey: string;
}

function publishConfigEvents(registry: Registry): Unsubscribe[] {
  const { bus, sealer } = registry;
  const announceSettings = (): void => {
    if (registry.isLeader()) bus.publish(gatewayEvent, { type: 'settings' });
  };
  return [
    registry.servers.onChange((name, stored, previous) => {
      if (!registry.isLeader()) return;
      const change = stored ? (previous ? 'updated' : 'added') : 'removed';
      bus.publish(gatewayEvent, {
        type: 'config',
        change,
        name,
        server: stored && showServer(sealer, stored),
      });
    }),
    registry.settings.onChange(announceSettings),
    registry.profiles.onChange(announceSettings),
  ];
}

export async function startConfigRegistry({
  bus,
  log,
  keyring,
  config,
  adminKey,
}: RegistryDeps): Promise<Service> {
  const registry: Registry = {
    bus,
    log,
    sealer: keyring.sealer('server-secrets'),
    servers: await bus.store(servers).mirror(),
    settings: await bus.store(settings).mirror(),
    profiles: await bus.store(apiProfiles).mirror(),
    audit: await openAuditWriter(bus, log),
    isLeader: () => bus.replicas(getStatus).every((replica) => replica >= bus.replica),
  };

  const subscriptions = [...publishConfigEvents(registry), recordRemovals(registry)];
  // Before the settings are stored: a transport is ready once it has those, and the admin's key must work by then.
  const keyIntakes = await serveKeyRequests(registry, adminKey);
  subscriptions.push(await syncConfigFile(registry, config));
  const parts = [
    await keepCatalog(registry),
    startStatusBoard(registry),
    keepAuditBounded(bus, registry.settings, log),
  ];
  subscriptions.push(await discardStaleCredentials(registry));
  const intakes = [...keyIntakes, ...serveServerRequests(registry), ...serveProfileRequests(registry)];

  return {
    async stop() {
      await Promise.all([...intakes.map((intake) => intake.drain()), ...parts.map((part) => part.stop())]);
      for (const unsubscribe of subscriptions) unsubscribe();
      await registry.audit.close();
    },
  };
}
