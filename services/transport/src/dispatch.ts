import type { Bus, Logger, RequestOptions } from '@toolbus/bus';
import {
  type Caller,
  type Client,
  clientCall,
  type ClientCall,
  ErrorCode,
  type JsonText,
  type Outcome,
  type Payload,
  PRODUCT,
  type Scope,
  toPublicError,
  type Update,
} from '@toolbus/contracts';
import {
  failure,
  FIRST_WITH_ARGUMENT_ERRORS_AS_RESULTS,
  type LiftedParams,
  Notification,
  notificationText,
  prepend,
  readError,
  toolError,
} from '@toolbus/protocol';
import { HeldLists, LIST_METHODS } from './held-lists.ts';

/** Who is asking, where, and how to reach them before the response. */
export interface Requester {
  readonly caller: Caller;
  readonly scope: Scope;
  /** Sends a notification or a question. Returns false if it cannot reach the client. */
  send(text: Payload): boolean;
}

export interface Response {
  readonly text: Payload;
  /** For HTTP, when it is not 200. */
  readonly status?: number;
}

export type Dispatch = (call: ClientCall, options?: RequestOptions<Update>) => Promise<Outcome>;

/** Failures come back as outcomes, in the form that the client's revision expects. */
export function createDispatch(bus: Bus, log: Logger): Dispatch {
  const lists = new HeldLists(bus);
  return async (call, options) => {
    try {
      const outcome = await (LIST_METHODS.has(call.method)
        ? lists.request(call, options)
        : bus.request(clientCall, call, options));
      const isForTheModel =
        outcome.fault === 'invalid-arguments' &&
        call.client.revision >= FIRST_WITH_ARGUMENT_ERRORS_AS_RESULTS;
      return isForTheModel ? toolError(readError(outcome.body).message) : outcome;
    } catch (error) {
      return failure(toPublicError(error, log));
    }
  };
}

export function toCall(
  { caller, scope }: Requester,
  client: Client,
  method: string,
  lifted?: LiftedParams,
): ClientCall {
  return {
    caller,
    scope,
    client,
    method,
    target: lifted?.target,
    wantsProgress: lifted?.progressToken === undefined ? undefined : true,
    requestState: lifted?.requestState,
    paramHeaders: undefined,
    trace: undefined,
    meta: lifted?.meta,
    body: lifted?.body ?? '{}',
  };
}

const TOOLBUS_INFO = JSON.stringify(PRODUCT);

export const serverInfoOf = (outcome: Outcome): JsonText => outcome.serverInfo ?? TOOLBUS_INFO;

/** Gives progress back the client's own token. */
export function updateText(
  { method, body }: Update,
  progressToken: JsonText | undefined,
): JsonText | undefined {
  if (method !== Notification.progress) return notificationText(method, body);
  return progressToken === undefined
    ? undefined
    : notificationText(method, prepend(`"progressToken":${progressToken}`, body));
}

const statusByCode = new Map<number, number>([
  [ErrorCode.ParseError, 400],
  [ErrorCode.InvalidRequest, 400],
  [ErrorCode.MethodNotFound, 404],
  [ErrorCode.HeaderMismatch, 400],
  [ErrorCode.MissingClientCapability, 400],
  [ErrorCode.UnsupportedVersion, 400],
]);

/** Modern HTTP gives some errors a status of their own. */
export const modernStatusOf = (error: Payload): number | undefined => statusByCode.get(readError(error).code);
