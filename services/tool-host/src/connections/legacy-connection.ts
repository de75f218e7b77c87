import type { HandlerContext } from '@toolbus/bus';
import {
  type Call,
  ErrorCode,
  type JsonText,
  type Outcome,
  type Payload,
  PRODUCT,
  ToolbusError,
  type Update,
} from '@toolbus/contracts';
import {
  complete,
  ELICIT,
  errorText,
  invalidParams,
  JsonObject,
  LEGACY_REVISIONS,
  LIST_ROOTS,
  MetaKey,
  NEWEST_LEGACY,
  Notification,
  type NotificationMessage,
  notificationText,
  paramsText,
  refusalOfQuestion,
  type RequestMessage,
  resultText,
  SAMPLE,
  unknownMethod,
  withMember,
} from '@toolbus/protocol';
import { LinkError } from '../links/link.ts';
import {
  type Connection,
  type ConnectionSetup,
  countCalls,
  introduce,
  type Introduction,
  resultOf,
  routeNotification,
} from './connection.ts';
import type { Exchange } from './exchange.ts';
import { ParkableCall, type ParkingLot } from './parkable-call.ts';
import { CALL_AGAIN, refusedUrls, translateUrlError } from './url-elicitation.ts';

const MAX_PARKED = 1000;

function withoutAnswers(body: Payload): Payload {
  if (!body.includes('"inputResponses"')) return body;
  const params = JsonObject.parse(body);
  params.take('inputResponses');
  return params.toString();
}

export class LegacyConnection implements Connection {
  introduction: Introduction = { offers: [] };
  readonly #setup: ConnectionSetup;
  readonly #lot: ParkingLot;

  constructor(setup: ConnectionSetup, replica: string) {
    const { channel } = setup;
    this.#setup = setup;
    this.#lot = {
      replica,
      parked: new Map(),
      tell: (text) => void channel.tell(text),
      reassign: (question) => this.#receiveRequest(question, undefined),
    };
    void channel.whenClosed.then(() => this.#lot.parked.clear());
    channel.listener = {
      notification: (message, related) => this.#receiveNotification(message, related),
      request: (message, related) => this.#receiveRequest(message, related),
    };
  }

  get callsUnderWay(): number {
    return Math.max(countCalls(this.#setup.channel), this.#lot.parked.size);
  }

  hasParked(requestState: string): boolean {
    return this.#lot.parked.has(requestState);
  }

  async initialize(): Promise<this> {
    const { channel, spec, isPrivate } = this.#setup;
    // A shared instance is asked for no question that we could not match to its user.
    const canAsk = isPrivate || channel.link.correlates;
    const capabilities = {
      ...(canAsk && { elicitation: { form: {}, url: {} }, sampling: { tools: {} } }),
      ...(spec.roots !== undefined && { roots: {} }),
    };
    const params = JSON.stringify({ protocolVersion: NEWEST_LEGACY, capabilities, clientInfo: PRODUCT });
    const result = resultOf(await this.request('initialize', params), 'initialize');
    const revision = result.string('protocolVersion') ?? '';
    // The SDKs also take the draft that came before the first revision.
    if (!LEGACY_REVISIONS.includes(revision) && revision !== '2024-10-07') {
      throw new LinkError(`it speaks protocol version "${revision}", which Toolbus does not`);
    }
    this.introduction = introduce(result, result.value('serverInfo'));

    channel.link.useRevision?.(revision);
    await channel.tell(notificationText(Notification.initialized));
    await channel.link.listen?.();
    // The level is the session's here and each request's on the bus, so we take all and filter.
    if (canAsk && this.introduction.offers.includes('logging'))
      this.request('logging/setLevel', '{"level":"debug"}').catch(() => {});
    return this;
  }

  async call(call: Call, context: HandlerContext<Update>): Promise<Outcome> {
    const { requestState } = call;
    if (call.abandoned && !this.hasParked(requestState ?? '')) return complete({});
    if (requestState === undefined) return translateUrlError(call, await this.#send(call, context));
    if (requestState === CALL_AGAIN)
      return refusedUrls(call) ?? this.call({ ...call, requestState: undefined }, context);

    const parked = this.#lot.parked.get(requestState);
    if (!parked) {
      throw invalidParams(
        `${this.#setup.spec.label} is no longer waiting for this answer: the call was already continued, or has ended.`,
      );
    }
    if (!call.abandoned) return translateUrlError(call, await parked.resume(call, context));
    parked.drop('the client cancelled the call');
    return complete({});
  }

  async request(method: string, params: JsonText = '{}', signal?: AbortSignal): Promise<Outcome> {
    return this.#setup.channel.send({ method, params: () => params, signal }).outcome;
  }

  ping(signal: AbortSignal): Promise<Outcome> {
    return this.request('ping', undefined, signal);
  }

  async subscribe(uri: string, signal: AbortSignal): Promise<boolean> {
    const params = JSON.stringify({ uri });
    signal.addEventListener(
      'abort',
      () => void this.request('resources/unsubscribe', params).catch(() => {}),
    );
    return (await this.request('resources/subscribe', params)).type !== 'error';
  }

  #send(call: Call, context: HandlerContext<Update>): Promise<Outcome> {
    const { channel, spec } = this.#setup;
    const { method, target, meta, client } = call;
    const parkable = new ParkableCall(this.#lot);
    const caller =
      spec.kind === 'plugin' ? withMember('', MetaKey.caller, JSON.stringify(call.caller.name)) : '';
    const exchange = channel.send({
      method,
      params: (id) =>
        paramsText(
          { method, target, meta, body: withoutAnswers(call.body) },
          withMember(caller, 'progressToken', call.wantsProgress ? String(id) : undefined),
        ),
      timeouts: spec.timeouts,
      client,
      signal: context.signal,
      update: parkable.update,
      questions: parkable,
    });
    return parkable.start(exchange, context);
  }

  #receiveNotification(message: NotificationMessage, related: Exchange | undefined): void {
    if (message.method !== Notification.elicitationComplete)
      return routeNotification(this.#setup, message, related);
    const update = { method: message.method, body: message.params.toString() };
    if (related) related.notify(update);
    else this.#setup.events.notice(update);
  }

  #receiveRequest(request: RequestMessage, related: Exchange | undefined): void {
    const { id, method } = request;
    const { roots } = this.#setup.spec;
    const reply = (text: JsonText): void => this.#lot.tell(text);
    if (method === 'ping') return reply(resultText(id, '{}'));
    if (method === LIST_ROOTS && roots !== undefined) return reply(resultText(id, roots));
    if (method !== ELICIT && method !== SAMPLE) return reply(errorText(id, unknownMethod(method)));
    const refusal = this.#pass(request, related);
    if (refusal) reply(errorText(id, refusal));
  }

  /** Without word of which call asks, the question goes to the user's oldest call whose client can answer. */
  #pass(question: RequestMessage, related: Exchange | undefined): ToolbusError | undefined {
    const { channel, isPrivate } = this.#setup;
    if (this.#lot.parked.size >= MAX_PARKED) {
      return new ToolbusError(
        ErrorCode.Unavailable,
        `${MAX_PARKED} calls are already waiting for answers, which is the limit.`,
      );
    }
    const calls = (related ? [related] : isPrivate ? [...channel.exchanges.values()] : []).flatMap(
      ({ request }) =>
        request.questions && request.client
          ? [
              {
                taker: request.questions,
                refusal: refusalOfQuestion(request.client.capabilities, question.method, question.params),
              },
            ]
          : [],
    );
    const able = calls.filter(({ refusal }) => !refusal);
    const chosen = able.find(({ taker }) => !taker.isAsking) ?? able[0];
    chosen?.taker.ask(question);
    if (chosen) return undefined;
    return (
      calls[0]?.refusal ??
      new ToolbusError(ErrorCode.Unavailable, 'No call is under way whose client could be asked.')
    );
  }
}
