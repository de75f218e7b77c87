import type { Bus, Mirror, ServiceDeps, Unsubscribe } from '@toolbus/bus';
import {
  credentials,
  type ServerEntry,
  servers,
  type StoredCredentials,
  type StoredServer,
} from '@toolbus/contracts';
import { openEntry, type Keyring } from '@toolbus/secrets';
import { Locker, type Shelves } from './locker.ts';

/** What instances are started with. A refresh leaves it as it is. */
const identityOf = (stored: StoredCredentials | undefined): string =>
  JSON.stringify([stored?.login?.id, stored?.secrets ?? []]);

/** This host's view of all tokens and personal secrets. */
export class Vault {
  readonly #keyring: Keyring;
  readonly #shelves: Shelves;

  static async open({ bus, keyring }: ServiceDeps): Promise<Vault> {
    const [stored, entries] = await Promise.all([
      bus.store(credentials).mirror(),
      bus.store(servers).mirror(),
    ]);
    return new Vault(bus, keyring, stored, entries);
  }

  private constructor(
    bus: Bus,
    keyring: Keyring,
    stored: Mirror<StoredCredentials>,
    entries: Mirror<StoredServer>,
  ) {
    this.#keyring = keyring;
    this.#shelves = { bus, stored, entries, sealer: keyring.sealer('credentials'), refreshes: new Map() };
  }

  get sealer(): Shelves['sealer'] {
    return this.#shelves.sealer;
  }

  /** `entry` has its secrets open. */
  lockerFor(entry: ServerEntry): Locker {
    return new Locker(this.#shelves, entry);
  }

  /** For the entry as it is now, also while it is disabled. */
  find(name: string): Locker | undefined {
    const stored = this.#shelves.entries.values.get(name);
    return stored && this.lockerFor(openEntry(this.#keyring.sealer('server-secrets'), stored.entry));
  }

  all(): Locker[] {
    return [...this.#shelves.entries.values.keys()].toSorted().flatMap((name) => this.find(name) ?? []);
  }

  /** Fires when a login or a secret comes or goes. */
  onChange(listener: (source: string, user: string | undefined) => Promise<void> | undefined): Unsubscribe {
    return this.#shelves.stored.onChange(async (_, stored, previous) => {
      const owner = stored ?? previous;
      if (owner && identityOf(stored) !== identityOf(previous)) await listener(owner.source, owner.user);
    });
  }

  /** Resolves once the refreshes under way are over. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.#shelves.refreshes.values());
  }
}
