import { isDeepStrictEqual } from 'node:util';
import { queuePerKey, within } from '@toolbus/async';
import { defineRequest, type StoreContract } from '@toolbus/contracts';
import type { Logger } from 'pino';
import * as z from 'zod';
import type { Bucket, Storage } from './bucket.ts';
import type { Bus, Messaging, Mirror, Store } from './bus.ts';
import { createJournal } from './journal.ts';
import { ByContract } from './listeners.ts';
import { StoreMirror } from './mirror.ts';
import { fromStored, toStored } from './stored-format.ts';

const SETTLE_MS = 1000;

const Revision = z.object({ key: z.string(), revision: z.number() });

function createStore<Value>(
  contract: StoreContract<Value>,
  messaging: Messaging,
  storage: Storage,
  log: Logger,
): Store<Value> {
  const awaitRevision = defineRequest({
    subject: `mirror.${contract.name}`,
    servedBy: 'mirror',
    request: Revision,
    reply: z.null(),
  });
  const inTurn = queuePerKey();
  let opened: Promise<Bucket> | undefined;
  let mirrored: Promise<Mirror<Value>> | undefined;

  const bucket = (): Promise<Bucket> =>
    (opened ??= storage.bucket(contract).catch((error: unknown) => {
      opened = undefined;
      throw error;
    }));

  async function settle(key: string, revision: number): Promise<void> {
    const waiting = new AbortController();
    const { signal } = waiting;
    const mirrors = messaging
      .replicas(awaitRevision)
      .map((replica) => messaging.request(awaitRevision, { key, revision }, { replica, signal }));
    if (!(await within(SETTLE_MS, Promise.allSettled(mirrors)))) waiting.abort();
  }

  async function write<Next extends Value | undefined>(
    key: string,
    edit: (current: Value | undefined) => Next,
    evenIfEqual = false,
  ): Promise<Next> {
    const written = await inTurn(key, async () => {
      const target = await bucket();
      for (;;) {
        const stored = await target.read(key);
        const next = edit(fromStored(contract, key, stored.value));
        const record = toStored(next);
        if (!evenIfEqual && isDeepStrictEqual(record, stored.value))
          return { next, revision: stored.revision };
        const revision = await target.write(key, record, stored.revision);
        if (revision !== undefined) return { next, revision };
      }
    });
    await settle(key, written.revision);
    return written.next;
  }

  async function startMirror(): Promise<Mirror<Value>> {
    const mirror = new StoreMirror(contract, log);
    await (await bucket()).watch(mirror);
    messaging.serve(awaitRevision, async ({ key, revision }, { signal }) => {
      await mirror.reached(key, revision, signal);
      return null;
    });
    return mirror;
  }

  return {
    get: async (key) => fromStored(contract, key, (await (await bucket()).read(key)).value),
    change: (key, edit) => write(key, edit),
    // Always written: mirrors are not told when an engine forgets an old value.
    delete: (key) => write(key, () => undefined, true),
    mirror: () => (mirrored ??= startMirror()),
  };
}

export function createBus(messaging: Messaging, storage: Storage, log: Logger): Bus {
  const stores = new ByContract();
  const journals = new ByContract();
  return {
    replica: messaging.replica,
    get connected() {
      return messaging.connected;
    },
    request: messaging.request.bind(messaging),
    serve: messaging.serve.bind(messaging),
    replicas: messaging.replicas.bind(messaging),
    onReplicasChange: messaging.onReplicasChange.bind(messaging),
    publish: messaging.publish.bind(messaging),
    subscribe: messaging.subscribe.bind(messaging),
    store: (contract) => stores.obtain(contract.name, () => createStore(contract, messaging, storage, log)),
    journal: (contract) =>
      journals.obtain(contract.name, () => createJournal(contract, storage.blocks(contract.name), log)),
    async close() {
      await storage.close();
      await messaging.close();
    },
  };
}
