import { isDeepStrictEqual } from 'node:util';
import { type Listing, sourceNotice } from '@toolbus/contracts';
import type { ListingPublisher } from '@toolbus/hosting';
import type { EraMemory } from './connections/handshake.ts';
import type { Host } from './host.ts';
import { Instance } from './instance.ts';
import type { SourceSpec } from './source-spec.ts';

interface Options {
  readonly host: Host;
  readonly publisher: ListingPublisher;
  sharedListing(): Listing | undefined;
  hasCredentials(user: string): boolean;
  /** A user's instance connected, or failed to. */
  changed(instance: Instance): void;
}

/** The instances that users have of one source on this host. What they report stays with their users. */
export class UserInstances {
  readonly #byUser = new Map<string, Instance>();
  readonly #options: Options;

  constructor(options: Options) {
    this.#options = options;
  }

  get(user: string): Instance | undefined {
    return this.#byUser.get(user);
  }

  obtain(user: string, spec: SourceSpec, memory: EraMemory): Instance {
    const existing = this.#byUser.get(user);
    if (existing) return existing;
    const { host } = this.#options;
    const instance: Instance = new Instance({
      spec,
      host,
      memory,
      user,
      changed: () => this.#options.changed(instance),
      listed: () => void this.publish(user),
      notice: (update) => host.bus.publish(sourceNotice, { ...update, source: spec.name, user }),
    });
    this.#byUser.set(user, instance);
    return instance;
  }

  republish(): void {
    for (const user of this.#byUser.keys()) void this.publish(user);
  }

  /** Forgets the instances, and hands them over to be stopped. */
  take(which: (instance: Instance) => boolean = () => true): Instance[] {
    const taken = [...this.#byUser].filter(([, instance]) => which(instance));
    for (const [user] of taken) {
      this.#byUser.delete(user);
      void this.publish(user);
    }
    return taken.map(([, instance]) => instance);
  }

  all(): Instance[] {
    return [...this.#byUser.values()];
  }

  /**
   * The catalog holds a user's listing only while it differs from the shared one. What they see with credentials
   * of their own outlives their instance, as they could not otherwise call it back to life.
   */
  async publish(user: string): Promise<void> {
    const { publisher } = this.#options;
    const listing = this.#byUser.get(user)?.listing;
    if (!this.#options.hasCredentials(user))
      await publisher.publish(
        user,
        isDeepStrictEqual(listing, this.#options.sharedListing()) ? undefined : listing,
      );
    else if (listing) await publisher.publish(user, listing);
  }
}
