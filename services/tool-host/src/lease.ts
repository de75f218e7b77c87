import { pause, within } from '@toolbus/async';
import type { Bus } from '@toolbus/bus';
import { leases } from '@toolbus/contracts';
import { randomId } from '@toolbus/secrets';

// A JetStream election can hold up a renewal for 9 s. The holder gives up well before anyone takes over.
const RENEW_MS = 4000;
const VALID_MS = 17_000;
const TAKE_OVER_MS = 20_000;
const LOOK_MS = 500;
/** A lease that cannot be handed back runs out, so a stopping host does not wait long for the store. */
const RELEASE_MS = 2000;

export interface Lease {
  readonly isHeld: boolean;
  release(): Promise<void>;
}

/**
 * Competes for the right to run a single instance. Each host times the lease by its own clock,
 * from when it last saw it change, so the hosts' clocks need not agree.
 */
export function competeForLease(bus: Bus, source: string, onChange: () => void): Lease {
  const store = bus.store(leases);
  // Not the replica's id: a source that is disabled and enabled again competes with its own former self.
  const holder = randomId();
  const released = new AbortController();
  let validUntil = 0;
  let seen = { version: '', at: 0 };
  const isHeld = (): boolean => performance.now() < validUntil;

  async function claim(): Promise<void> {
    const askedAt = performance.now();
    const lease = await store.change(source, (current) => {
      const version = JSON.stringify(current ?? null);
      if (version !== seen.version) seen = { version, at: performance.now() };
      const isFree = !current || current.holder === holder || performance.now() - seen.at > TAKE_OVER_MS;
      return isFree ? { holder, renewals: (current?.renewals ?? 0) + 1 } : current;
    });
    validUntil = lease.holder === holder ? askedAt + VALID_MS : 0;
  }

  async function compete(): Promise<void> {
    for (let wasHeld = false; !released.signal.aborted;) {
      const isRenewed = await claim().then(isHeld, () => false);
      if (wasHeld !== isHeld() && !released.signal.aborted) onChange();
      wasHeld = isHeld();
      await pause(isRenewed ? RENEW_MS : LOOK_MS, released.signal);
    }
  }
  const competing = compete();

  async function handBack(): Promise<void> {
    await competing;
    validUntil = 0;
    if (bus.connected)
      await store.change(source, (current) => (current?.holder === holder ? undefined : current));
  }

  return {
    get isHeld() {
      return isHeld();
    },
    async release() {
      released.abort();
      await within(
        RELEASE_MS,
        handBack().catch(() => {}),
      );
    },
  };
}
