import type { Call, JsonText, Outcome } from '@toolbus/contracts';
import { JsonObject, LIST_ROOTS } from '@toolbus/protocol';
import * as z from 'zod';
import { LinkError } from '../links/link.ts';

const MAX_ROUNDS = 8;

/** The keys under which the server asked for roots, beside its own state. */
const State = z.object({ keys: z.array(z.string()), state: z.string().optional() });
type State = z.infer<typeof State>;

/** Answers a modern server's questions about roots from its entry, and passes only its other questions on. */
export async function answeringRoots(
  roots: JsonText,
  call: Call,
  send: (call: Call) => Promise<Outcome>,
): Promise<Outcome> {
  const client = {
    ...call.client,
    capabilities: JsonObject.parse(call.client.capabilities).set('roots', '{}').toString(),
  };
  let asked: State =
    call.requestState === undefined ? { keys: [] } : State.parse(JSON.parse(call.requestState));
  const params = JsonObject.parse(call.body);

  for (let round = 0; round < MAX_ROUNDS; round++) {
    const answers = params.object('inputResponses') ?? new JsonObject();
    for (const key of asked.keys) answers.set(key, roots);
    if (answers.size > 0) params.set('inputResponses', answers);
    const outcome = await send({ ...call, client, requestState: asked.state, body: params.toString() });
    if (outcome.type !== 'input_required') return outcome;

    const result = JsonObject.parse(outcome.body);
    const questions = result.object('inputRequests') ?? new JsonObject();
    const keys = questions.keys().filter((key) => questions.object(key)?.string('method') === LIST_ROOTS);
    for (const key of keys) questions.take(key);
    asked = { keys, state: outcome.requestState };
    if (keys.length === 0 || questions.size > 0) {
      return {
        ...outcome,
        requestState: JSON.stringify(asked),
        body: result.set('inputRequests', questions).toString(),
      };
    }
    params.take('inputResponses');
  }
  throw new LinkError(`it asked for roots ${MAX_ROUNDS} times in one call`);
}
