import type { Bus, RequestOptions } from '@toolbus/bus';
import {
  clientCall,
  type ClientCall,
  ITEM_KINDS,
  itemKinds,
  MiB,
  type Outcome,
  type Update,
} from '@toolbus/contracts';
import { isLegacy } from '@toolbus/protocol';
import { LRUCache } from 'lru-cache';

const MAX_HELD = 64 * MiB;

export const LIST_METHODS: ReadonlySet<string> = new Set(ITEM_KINDS.map((kind) => itemKinds[kind].list));

/**
 * Saves carrying a large list over the bus again. A dispatcher still takes every request and works out what its caller
 * may see; it only leaves out a list whose digest is that of the one held here. So a wrong guess costs only time.
 */
export class HeldLists {
  readonly #bus: Bus;
  readonly #lists = new LRUCache<string, Outcome>({
    maxSize: MAX_HELD,
    sizeCalculation: ({ body }) => body.length,
  });

  constructor(bus: Bus) {
    this.#bus = bus;
  }

  async request(call: ClientCall, options?: RequestOptions<Update>): Promise<Outcome> {
    const { method, client, caller, scope } = call;
    const key = JSON.stringify([method, isLegacy(client.revision), caller.profiles, scope]);
    const held = this.#lists.get(key);
    const outcome = await this.#bus.request(clientCall, { ...call, heldDigest: held?.digest }, options);
    if (outcome.digest === undefined) return outcome;
    if (outcome.digest === held?.digest) return { ...outcome, body: held.body };
    this.#lists.set(key, outcome);
    return outcome;
  }
}
