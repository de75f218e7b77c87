import { EndlessRequests } from '@toolbus/async';
import type { Service, ServiceDeps } from '@toolbus/bus';
import { clientCall, toPublicError } from '@toolbus/contracts';
import { failure, unknownMethod } from '@toolbus/protocol';
import { createAdmission } from './admission.ts';
import { handlers } from './handlers/index.ts';
import type { Dispatcher } from './handlers/method-handler.ts';
import { createSourceCaller } from './source-caller.ts';
import { watchViews } from './views.ts';

export async function startDispatcher({ bus, log, keyring }: ServiceDeps): Promise<Service> {
  const [views, callSource, admission] = await Promise.all([
    watchViews(bus),
    createSourceCaller(bus),
    createAdmission(bus),
  ]);
  const endless = new EndlessRequests();
  const dispatcher: Dispatcher = {
    bus,
    views,
    callSource,
    endless,
    stateSealer: keyring.sealer('request-state'),
  };

  const intake = bus.serve(clientCall, async (call, context) => {
    admission.enter(call);
    try {
      const handler = handlers.get(call.method);
      if (!handler) throw unknownMethod(call.method);
      // At a source's own endpoint, it is that source that answers.
      const source = call.scope.source === undefined ? undefined : views.of(call.caller, call.scope).only;
      const outcome = await handler(call, context, dispatcher);
      outcome.serverInfo = source?.serverInfo;
      return outcome;
    } catch (error) {
      // An outcome, not a throw: the bus would offer a source's refusal to every other dispatcher in turn.
      return failure(toPublicError(error, log));
    } finally {
      admission.leave(call);
    }
  });

  return {
    async stop() {
      const drained = intake.drain();
      endless.end();
      await drained; // First: requests still draining need the views.
      views.close();
    },
  };
}
