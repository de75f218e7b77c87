import { queuePerKey } from '@toolbus/async';
import type { Service } from '@toolbus/bus';
import {
  acceptTools,
  catalog,
  type CatalogEntry,
  type CatalogItem,
  compilePatterns,
  credentials,
  groupNames,
  type Item,
  knownTools,
  type Listing,
  listPendingTools,
  publishListing,
  sourceKey,
} from '@toolbus/contracts';
import { type ConfiguredSource, findSource } from './configured-sources.ts';
import { Pins } from './pins.ts';
import { createNamer } from './published-names.ts';
import type { Registry } from './registry.ts';

function dated(items: readonly Item[], earlier: readonly CatalogItem[]): CatalogItem[] {
  const firstListed = new Map(earlier.map(({ key, since }) => [key, since]));
  const now = Date.now();
  return items.map(({ key, definition }) => ({ key, definition, since: firstListed.get(key) ?? now }));
}

/** Turns what instances list into the stored catalog, and keeps that in line with the config. */
export async function keepCatalog(registry: Registry): Promise<Service> {
  const { bus } = registry;
  const store = bus.store(catalog);
  const [entries, known] = await Promise.all([store.mirror(), bus.store(knownTools).mirror()]);
  const pins = new Pins(registry, known, entries);
  const inTurn = queuePerKey();
  const namers = { tools: createNamer(bus, 'tools'), prompts: createNamer(bus, 'prompts') };

  async function named(
    kind: 'tools' | 'prompts',
    source: ConfiguredSource,
    listing: Listing,
  ): Promise<CatalogItem[]> {
    const prefix = source.prefix ?? listing.prefix ?? source.name;
    const isHidden = compilePatterns(kind === 'tools' ? (source.hideTools ?? []) : []);
    const names = await namers[kind](
      source.name,
      prefix,
      listing[kind].map(({ key }) => key),
    );
    return listing[kind].map(({ key, definition }, index) => ({
      key,
      definition,
      published: names[index],
      hidden: isHidden(key),
    }));
  }

  async function curate(
    source: ConfiguredSource,
    user: string | undefined,
    listing: Listing,
  ): Promise<CatalogEntry> {
    const earlier = [sourceKey(source.name, user), source.name].flatMap(
      (key) => entries.values.get(key) ?? [],
    );
    const { serverInfo, instructions, prefix, offers } = listing;
    return {
      source: source.name,
      user,
      instances: source.instances,
      serverInfo,
      instructions,
      prefix,
      offers,
      tools: await pins.review(source, user, await named('tools', source, listing), earlier[0]?.tools),
      prompts: await named('prompts', source, listing),
      resources: dated(
        listing.resources,
        earlier.flatMap(({ resources }) => resources),
      ),
      resourceTemplates: dated(
        listing.resourceTemplates,
        earlier.flatMap(({ resourceTemplates }) => resourceTemplates),
      ),
    };
  }

  function sourceFor(name: string, user: string | undefined): ConfiguredSource | undefined {
    const source = findSource(registry, name);
    return user === undefined || source?.instances === 'per-user' ? source : undefined;
  }

  /** `listingOf` is asked when its turn comes, so that it sees what the turn before it stored. */
  function write(
    name: string,
    user: string | undefined,
    listingOf: () => Listing | undefined,
  ): Promise<void> {
    const key = sourceKey(name, user);
    return inTurn(key, async () => {
      const [source, listing] = [sourceFor(name, user), listingOf()];
      // Only the user's next call could bring back what their credentials show. It is unseen without a shared entry.
      const isParked =
        user !== undefined && listing && registry.servers.values.get(name)?.entry.enabled === false;
      if (isParked && (await bus.store(credentials).get(key))) return;
      const entry = source && listing && (await curate(source, user, listing));
      if (entry || entries.values.has(key)) await store.change(key, () => entry);
    });
  }

  async function reconcile(only?: string): Promise<void> {
    const affected = [...entries.values].filter(([, { source }]) => (only ?? source) === source);
    await Promise.all(
      affected.map(([key, { source, user }]) => write(source, user, () => entries.values.get(key))),
    );
  }

  await reconcile();
  const subscriptions = [
    registry.servers.onChange(async (name, stored) => {
      await reconcile(name);
      if (!stored) await pins.forget(name);
    }),
    registry.settings.onChange(async (_, current, previous) => {
      await reconcile();
      for (const name of groupNames(previous))
        if (!groupNames(current).includes(name)) await pins.forget(name);
    }),
  ];
  const publishing = bus.serve(publishListing, async ({ source, user, listing }) => {
    const configured = registry.servers.values.get(source);
    await write(source, user, () => listing);
    // The config can change while a listing is on its way to the store.
    if (registry.servers.values.get(source) !== configured || !findSource(registry, source))
      await reconcile(source);
    return {};
  });
  const intakes = [
    publishing,
    bus.serve(listPendingTools, () => pins.pending()),
    bus.serve(acceptTools, async ({ source, input }) => {
      const accepted = await pins.accept(source, input);
      await reconcile(source);
      return accepted;
    }),
  ];

  return {
    async stop() {
      await Promise.all(intakes.map((intake) => intake.drain()));
      for (const unsubscribe of subscriptions) unsubscribe();
    },
  };
}
