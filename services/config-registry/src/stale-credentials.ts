import type { Unsubscribe } from '@toolbus/bus';
import {
  credentials,
  publishListing,
  removedServers,
  servers,
  slotsOf,
  sourceKey,
  type StoredCredentials,
  type StoredServer,
} from '@toolbus/contracts';
import { addressOf } from '@toolbus/secrets';
import type { Registry } from './registry.ts';

/** Notes each removal, for the hosts that are not there to see it. */
export function recordRemovals({ bus, servers: entries }: Registry): Unsubscribe {
  return entries.onChange(async (name, stored, previous) => {
    if (stored && previous) return;
    await bus
      .store(removedServers)
      .change(name, (current) => (stored ? undefined : (current ?? { at: new Date().toISOString() })));
  });
}

function stillValid(
  held: StoredCredentials,
  server: StoredServer | undefined,
): StoredCredentials | undefined {
  if (!server || addressOf(server.entry) !== held.address) return undefined;
  const slots = slotsOf(server.entry).map(({ name }) => name);
  return { ...held, secrets: held.secrets.filter(({ name }) => slots.includes(name)) };
}

/**
 * Discards what was given for an entry that has moved or gone, and secrets in slots that it no longer declares.
 * Hosts cannot open those anyway; this keeps them from coming back with the old address.
 */
export async function discardStaleCredentials({ bus, servers: entries }: Registry): Promise<Unsubscribe> {
  const store = bus.store(credentials);
  const all = await store.mirror();

  async function review(held: StoredCredentials, server: StoredServer | undefined): Promise<void> {
    const { source, user, address, secrets } = held;
    const valid = stillValid(held, server);
    if (valid?.secrets.length === secrets.length) return;
    // First, as nothing would lead back to the listing once the credentials are gone.
    if (!valid && user !== undefined) await bus.request(publishListing, { source, user });
    await store.change(sourceKey(source, user), (current) =>
      current?.address === address ? stillValid(current, server) : current,
    );
  }

  /** Not by this replica's copy of the entry, which may be older than what a host has just stored. */
  async function reviewAfresh(held: StoredCredentials): Promise<void> {
    if (stillValid(held, entries.values.get(held.source))?.secrets.length !== held.secrets.length)
      await review(held, await bus.store(servers).get(held.source));
  }

  const subscriptions = [
    entries.onChange(async (name, server) => {
      const affected = [...all.values.values()].filter(({ source }) => source === name);
      await Promise.all(affected.map((held) => review(held, server)));
    }),
    all.onChange((_, held) => held && reviewAfresh(held)),
  ];
  await Promise.all([...all.values.values()].map(reviewAfresh));
  return () => {
    for (const unsubscribe of subscriptions) unsubscribe();
  };
}
