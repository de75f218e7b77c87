import type { EndlessRequests } from '@toolbus/async';
import type { Bus, HandlerContext } from '@toolbus/bus';
import type { ClientCall, Outcome, Update } from '@toolbus/contracts';
import type { Sealer } from '@toolbus/secrets';
import type { Attempt, AuditCall } from '../call-audit.ts';
import type { Discovery } from '../discovery/discovery.ts';
import type { CallSource } from '../source-caller.ts';
import type { Views } from '../views.ts';

export interface Dispatcher {
  readonly bus: Bus;
  readonly views: Views;
  readonly callSource: CallSource;
  readonly stateSealer: Sealer;
  readonly endless: EndlessRequests;
  readonly audit: AuditCall;
  readonly discovery: Discovery;
  /** Makes a call as the caller from inside the tool `via`. It is checked, counted and recorded as any other. */
  readonly callInner: (call: ClientCall, context: HandlerContext<Update>, via: string) => Promise<Outcome>;
}

export type MethodHandler = (
  call: ClientCall,
  context: HandlerContext<Update>,
  dispatcher: Dispatcher,
  attempt: Attempt,
) => Outcome | Promise<Outcome>;
