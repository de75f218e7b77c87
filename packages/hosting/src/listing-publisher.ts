import { coalesced, pause } from '@toolbus/async';
import type { Bus, Unsubscribe } from '@toolbus/bus';
import { type Listing, publishListing } from '@toolbus/contracts';

const RETRY_MS = 500;

/** Gets one source's listings to the registry, the latest of each, however long the registry is away. */
export class ListingPublisher {
  readonly #bus: Bus;
  readonly #source: string;
  readonly #unsent = new Map<string | undefined, Listing | undefined>();
  readonly #closed = new AbortController();

  constructor(bus: Bus, source: string) {
    this.#bus = bus;
    this.#source = source;
  }

  /** No listing withdraws a user's own. Resolves once the catalog has it. */
  publish(user: string | undefined, listing: Listing | undefined): Promise<void> {
    this.#unsent.set(user, listing);
    return this.#send();
  }

  close(): void {
    this.#closed.abort();
  }

  readonly #send = coalesced(async () => {
    const { signal } = this.#closed;
    for (const [user, listing] of this.#unsent) {
      if (signal.aborted) return;
      this.#unsent.delete(user);
      try {
        await this.#bus.request(publishListing, { source: this.#source, user, listing });
      } catch {
        if (!this.#unsent.has(user)) this.#unsent.set(user, listing);
        await pause(RETRY_MS, signal);
      }
    }
  });
}

/** A registry that has just joined may have missed a listing. */
export function onNewRegistry(bus: Bus, republish: () => void): Unsubscribe {
  let known = new Set(bus.replicas(publishListing));
  return bus.onReplicasChange(() => {
    const live = bus.replicas(publishListing);
    if (live.some((replica) => !known.has(replica))) republish();
    known = new Set(live);
  });
}
