import type { EndlessRequests } from '@toolbus/async';
import type { Bus, Logger } from '@toolbus/bus';
import type { Dispatch } from './dispatch.ts';
import type { LegacyClients } from './legacy/legacy-clients.ts';

/** What every way in shares. */
export interface Transport {
  readonly bus: Bus;
  readonly log: Logger;
  readonly dispatch: Dispatch;
  readonly legacy: LegacyClients;
  readonly endless: EndlessRequests;
}
