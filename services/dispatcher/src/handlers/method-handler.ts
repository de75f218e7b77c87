import type { EndlessRequests } from '@toolbus/async';
import type { Bus, HandlerContext } from '@toolbus/bus';
import type { ClientCall, Outcome, Update } from '@toolbus/contracts';
import type { Sealer } from '@toolbus/secrets';
import type { CallSource } from '../source-caller.ts';
import type { Views } from '../views.ts';

export interface Dispatcher {
  readonly bus: Bus;
  readonly views: Views;
  readonly callSource: CallSource;
  readonly stateSealer: Sealer;
  readonly endless: EndlessRequests;
}

export type MethodHandler = (
  call: ClientCall,
  context: HandlerContext<Update>,
  dispatcher: Dispatcher,
) => Outcome | Promise<Outcome>;
