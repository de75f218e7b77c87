import type { HandlerContext } from '@toolbus/bus';
import type { ClientCall, Update } from '@toolbus/contracts';
import type { Dispatcher } from '../handlers/method-handler.ts';
import type { View } from '../view.ts';
import type { Offer } from './offer.ts';

/** A client's call at a view that has an offer. */
export interface OuterCall {
  readonly call: ClientCall;
  readonly context: HandlerContext<Update>;
  readonly dispatcher: Dispatcher;
  readonly view: View;
  readonly offer: Offer;
}

export const textBlocks = (texts: readonly string[]) => texts.map((text) => ({ type: 'text', text }));
