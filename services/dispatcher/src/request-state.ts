import { type Call, limits, type Outcome } from '@toolbus/contracts';
import { invalidParams, JsonObject } from '@toolbus/protocol';
import { digest, type Sealer } from '@toolbus/secrets';
import { stringify } from 'safe-stable-stringify';
import * as z from 'zod';
import type { Route } from './routes.ts';

const SealedState = z.object({ state: z.string(), parkedOn: z.string().optional(), expiresAt: z.number() });
type SealedState = z.infer<typeof SealedState>;

/** The user and the request. Arguments count by value, since a client may serialize them anew for the repeat. */
function bindingOf(route: Route, { caller, method, body }: Call): string {
  const args = stringify(JsonObject.parse(body).value('arguments') ?? {});
  return JSON.stringify([caller.id, route.source.name, method, route.key, digest(args ?? '')]);
}

export function sealState(sealer: Sealer, route: Route, call: Call, outcome: Outcome): Outcome {
  if (outcome.requestState === undefined) return outcome;
  const { requestState: state, parkedOn } = outcome;
  const sealed: SealedState = { state, parkedOn, expiresAt: Date.now() + limits.answerMs };
  return {
    ...outcome,
    parkedOn: undefined,
    requestState: sealer.seal(JSON.stringify(sealed), bindingOf(route, call)),
  };
}

export function openState(sealer: Sealer, route: Route, call: Call): SealedState | undefined {
  if (call.requestState === undefined) return undefined;
  const text = sealer.open(call.requestState, bindingOf(route, call));
  if (text === undefined) {
    throw invalidParams(
      '"requestState" was not issued for this user and request. Make the request again without it.',
    );
  }
  const sealed = SealedState.parse(JSON.parse(text));
  if (sealed.expiresAt < Date.now())
    throw invalidParams('"requestState" has expired. Make the request again without it.');
  return sealed;
}
