import type { HandlerContext } from '@toolbus/bus';
import {
  type Call,
  ErrorCode,
  type ItemKind,
  type JsonText,
  type Listing,
  type Outcome,
  ServerInfo,
  type Update,
} from '@toolbus/contracts';
import {
  JsonObject,
  LIST_CHANGES,
  Notification,
  type NotificationMessage,
  readError,
  wantsLog,
} from '@toolbus/protocol';
import { LinkError } from '../links/link.ts';
import type { SourceSpec } from '../source-spec.ts';
import type { Channel } from './channel.ts';
import type { Exchange } from './exchange.ts';

export type Introduction = Pick<Listing, 'serverInfo' | 'instructions' | 'offers'>;

/** A server, with its era hidden. */
export interface Connection {
  readonly introduction: Introduction;
  /** Calls that a client is waiting on, or has been asked a question about. */
  readonly callsUnderWay: number;
  call(call: Call, context: HandlerContext<Update>): Outcome | Promise<Outcome>;
  hasParked?(requestState: string): boolean;
  /** A request of our own. */
  request(method: string, params?: JsonText, signal?: AbortSignal): Promise<Outcome>;
  ping(signal: AbortSignal): Promise<Outcome>;
  /** Resolves with whether the server agrees. The subscription lasts until the signal aborts. */
  subscribe(uri: string, signal: AbortSignal): Promise<boolean>;
}

export interface ConnectionEvents {
  listChanged(kinds: readonly ItemKind[]): void;
  resourceUpdated(params: JsonObject): void;
  /** A notification that belongs to no call. */
  notice(update: Update): void;
}

export interface ConnectionSetup {
  readonly channel: Channel;
  readonly spec: SourceSpec;
  readonly events: ConnectionEvents;
  /** All its calls are one user's, so what cannot be matched to a call is still that user's. */
  readonly isPrivate: boolean;
}

/** The result of a request of our own. */
export function resultOf(outcome: Outcome, method: string): JsonObject {
  if (outcome.type === 'error')
    throw new LinkError(`it refused ${method}: ${readError(outcome.body).message}`);
  return JsonObject.parse(outcome.body);
}

export function introduce(result: JsonObject, serverInfo: unknown): Introduction {
  const capabilities = result.object('capabilities');
  const canSubscribe = capabilities?.object('resources')?.text('subscribe') === 'true';
  const declared = (capabilities?.keys() ?? []).filter((name) => capabilities?.text(name) !== 'null');
  return {
    serverInfo: ServerInfo.safeParse(serverInfo).data,
    instructions: result.string('instructions'),
    offers: [...declared, ...(canSubscribe ? ['subscribe'] : [])],
  };
}

export const countCalls = (channel: Channel): number =>
  [...channel.exchanges.values()].filter(({ request }) => request.client).length;

/** Each era has its own code for a missing resource. On the bus it is the modern one, marked for legacy clients. */
export function markMissingResource(outcome: Outcome): Outcome {
  const error = JsonObject.parse(outcome.body);
  const code = Number(error.text('code'));
  const isMissing =
    code === ErrorCode.LegacyResourceNotFound ||
    (code === ErrorCode.InvalidParams && error.object('data')?.has('uri'));
  if (!isMissing) return outcome;
  return {
    type: 'error',
    fault: 'resource-not-found',
    body: error.setValue('code', ErrorCode.InvalidParams).toString(),
  };
}

function routeLog(
  { channel, events, isPrivate }: ConnectionSetup,
  update: Update,
  level: string | undefined,
  related?: Exchange,
): void {
  const isWanted = ({ request }: Exchange): boolean => wantsLog(request.client?.logLevel, level);
  if (related) return isWanted(related) ? related.notify(update) : undefined;
  // On a shared instance a late line could belong to another user's cancelled call.
  const oldest =
    isPrivate && !channel.link.correlates ? [...channel.exchanges.values()].find(isWanted) : undefined;
  if (oldest) oldest.notify(update);
  else events.notice(update);
}

/** The notifications that both eras have. */
export function routeNotification(
  setup: ConnectionSetup,
  { method, params }: NotificationMessage,
  related?: Exchange,
): void {
  const list = LIST_CHANGES.find((change) => change.method === method);
  if (list) setup.events.listChanged(list.kinds);
  else if (method === Notification.resourceUpdated) setup.events.resourceUpdated(params);
  else if (method === Notification.log)
    routeLog(setup, { method, body: params.toString() }, params.string('level'), related);
  else if (method === Notification.acknowledged) related?.notify({ method, body: params.toString() });
}
