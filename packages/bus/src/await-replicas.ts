import { deferred, within } from '@toolbus/async';
import type { Messaging } from './bus.ts';

/** Long enough for a replica to restart, or for all of them to find each other after NATS has. */
export const COMEBACK_MS = 3000;

/** Waits a moment for a condition on the replicas, and says whether it came true. */
export async function awaitReplicas(bus: Messaging, isMet: () => boolean): Promise<boolean> {
  if (isMet()) return true;
  const met = deferred();
  const unsubscribe = bus.onReplicasChange(() => {
    if (isMet()) met.resolve();
  });
  await within(COMEBACK_MS, met.promise);
  unsubscribe();
  return isMet();
}
