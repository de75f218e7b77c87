import type { HandlerContext, Logger } from '@toolbus/bus';
import { type ClientCall, ErrorCode, type Outcome, toPublicError, type Update } from '@toolbus/contracts';
import { failure, unknownMethod } from '@toolbus/protocol';
import type { Admission } from './admission.ts';
import type { Attempt } from './call-audit.ts';
import { handlers } from './handlers/index.ts';
import type { Dispatcher } from './handlers/method-handler.ts';
import type { Slot, Usage, UserLimits } from './user-limits.ts';
import { UnknownEndpoint } from './views.ts';

const LISTEN = 'subscriptions/listen';

interface Parts {
  readonly dispatcher: Dispatcher;
  readonly admission: Admission;
  readonly limits: UserLimits;
  readonly log: Logger;
}

/** An inner call runs in the slot of the outer one. */
const slotFor = ({ method }: ClientCall, via: string | undefined): Slot | undefined =>
  via === undefined ? (method === LISTEN ? 'openStreams' : 'concurrentCalls') : undefined;

/** The one way in for every request: it counts the limits, runs the handler and records what came of it. */
export async function dispatch(
  { dispatcher, admission, limits, log }: Parts,
  call: ClientCall,
  context: HandlerContext<Update>,
  via?: string,
): Promise<Outcome> {
  if (via === undefined) admission.enter(call);
  const { caller, scope, target } = call;
  const bytes = call.body.length;
  const attempt: Attempt = {
    startedAt: performance.now(),
    via,
    target,
    source: undefined,
    refusal: undefined,
  };
  const slot = slotFor(call, via);
  let usage: Usage | undefined;
  let outcome: Outcome;
  try {
    // Giving a call up frees what it holds, so no limit stands in its way.
    if (!call.abandoned) usage = limits.admit(caller.id, slot, bytes, attempt.startedAt);
    const handler = handlers.get(call.method);
    if (!handler) throw unknownMethod(call.method);
    // At a source's own endpoint, it is that source that answers.
    const source = scope.source === undefined ? undefined : dispatcher.views.of(caller, scope).only;
    outcome = await handler(call, context, dispatcher, attempt);
    outcome.serverInfo = source?.serverInfo;
  } catch (thrown) {
    // An outcome, not a throw: the bus would offer a source's refusal to every other dispatcher in turn.
    const error = toPublicError(thrown, log);
    outcome = failure(error);
    if (!usage && error.code === ErrorCode.RateLimited)
      attempt.refusal = { outcome: 'limited', detail: error.message };
    else if (error instanceof UnknownEndpoint) {
      attempt.refusal = error.denial;
      attempt.source = error.denial.source;
    }
  }
  if (via === undefined) admission.leave(call);
  if (usage) limits.release(usage, slot, bytes);
  // Lists, pings and the like are left out: they name nothing, and reach no source.
  if (attempt.target !== undefined || outcome.type === 'error')
    dispatcher.audit(call, attempt, outcome, context.signal.aborted);
  return outcome;
}
