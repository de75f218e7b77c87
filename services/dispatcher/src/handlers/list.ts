import type { ItemKind } from '@toolbus/contracts';
import { invalidParams, isLegacy, JsonObject } from '@toolbus/protocol';
import type { MethodHandler } from './method-handler.ts';

/** Lists come whole, because many clients never ask for a second page. */
export const list =
  (kind: ItemKind): MethodHandler =>
  ({ caller, scope, client, body, heldDigest }, _, { views }) => {
    if (JsonObject.parse(body).value('cursor'))
      throw invalidParams('Unknown cursor: this list has only one page.');
    const { payload, digest } = views.of(caller, scope).list(kind, isLegacy(client.revision));
    if (typeof payload === 'string') return { type: 'complete', ttlMs: 0, body: payload };
    return { type: 'complete', ttlMs: 0, digest, body: digest === heldDigest ? '' : payload };
  };
