import { backoffMs, deferred, pause } from '@toolbus/async';
import type { HandlerContext } from '@toolbus/bus';
import {
  type Call,
  type Client,
  type JsonText,
  type Outcome,
  type Payload,
  PRODUCT,
  type Update,
} from '@toolbus/contracts';
import {
  ALL_LIST_CHANGES,
  asObject,
  clientMembers,
  complete,
  JsonObject,
  LIST_CHANGES,
  MODERN,
  modernHeaders,
  Notification,
  paramsText,
  withMember,
} from '@toolbus/protocol';
import type { Channel } from './channel.ts';
import {
  type Connection,
  type ConnectionSetup,
  countCalls,
  type Introduction,
  routeNotification,
} from './connection.ts';
import { answeringRoots } from './entry-roots.ts';
import type { Exchange, OutgoingRequest } from './exchange.ts';

/** A server may list more for a client that can be asked things, and the clients behind us may be. */
const TOOLBUS: Client = {
  revision: MODERN,
  capabilities: '{"elicitation":{"form":{},"url":{}},"sampling":{"tools":{}}}',
  info: JSON.stringify(PRODUCT),
};

export function sendModern(
  channel: Channel,
  method: string,
  body = '{}',
  rest?: Pick<OutgoingRequest, 'signal' | 'update'>,
): Exchange {
  const params = (): Payload => paramsText({ method, body }, clientMembers(TOOLBUS));
  return channel.send({ method, params, headers: () => modernHeaders(MODERN, method, undefined), ...rest });
}

export class ModernConnection implements Connection {
  readonly introduction: Introduction;
  readonly #setup: ConnectionSetup;

  constructor(setup: ConnectionSetup, introduction: Introduction) {
    this.#setup = setup;
    this.introduction = introduction;
    setup.channel.listener = {
      notification: (message, related) => routeNotification(setup, message, related),
      request: () => {},
    };
  }

  get callsUnderWay(): number {
    return countCalls(this.#setup.channel);
  }

  /** Resolves once the server will tell us of changes, or has declined to. */
  watchLists(signal: AbortSignal): Promise<unknown> {
    const { events } = this.#setup;
    return this.#listen(ALL_LIST_CHANGES, signal, () =>
      events.listChanged(LIST_CHANGES.flatMap(({ kinds }) => kinds)),
    );
  }

  call(call: Call, context: HandlerContext<Update>): Outcome | Promise<Outcome> {
    if (call.abandoned) return complete({});
    // A modern server has no way to hear that a question failed, so the call ends with that error.
    const failed = call.failedInputs && Object.values(call.failedInputs)[0];
    if (failed !== undefined) return { type: 'error', body: failed };
    const { roots } = this.#setup.spec;
    return roots === undefined
      ? this.#send(call, context)
      : answeringRoots(roots, call, (next) => this.#send(next, context));
  }

  async request(method: string, params?: JsonText, signal?: AbortSignal): Promise<Outcome> {
    return sendModern(this.#setup.channel, method, params, { signal }).outcome;
  }

  ping(signal: AbortSignal): Promise<Outcome> {
    return this.request('server/discover', undefined, signal);
  }

  async subscribe(uri: string, signal: AbortSignal): Promise<boolean> {
    const missedChanges = (): void =>
      this.#setup.events.resourceUpdated(new JsonObject().setValue('uri', uri));
    const agreed = await this.#listen({ resourceSubscriptions: [uri] }, signal, missedChanges);
    return asObject(agreed)?.object('notifications')?.text('resourceSubscriptions')?.includes('"') ?? false;
  }

  #send(call: Call, { signal, update }: HandlerContext<Update>): Promise<Outcome> {
    const { method, client } = call;
    return this.#setup.channel.send({
      method,
      params: (id) =>
        paramsText(
          call,
          withMember(clientMembers(client), 'progressToken', call.wantsProgress ? String(id) : undefined),
        ),
      headers: () => modernHeaders(MODERN, method, call.target, call.paramHeaders),
      timeouts: this.#setup.spec.timeouts,
      client,
      signal,
      update,
    }).outcome;
  }

  /**
   * Listens again whenever the stream ends, and calls `onGap` since something may have changed meanwhile.
   * Resolves with the params of the acknowledgement, or with undefined if the server refuses.
   */
  #listen(notifications: object, signal: AbortSignal, onGap: () => void): Promise<JsonText | undefined> {
    const { channel } = this.#setup;
    const agreed = deferred<JsonText | undefined>();
    const body = JSON.stringify({ notifications });

    async function keepListening(): Promise<void> {
      for (let attempt = 0, failures = 0; !signal.aborted && !channel.isClosed; attempt++) {
        const startedAt = performance.now();
        const update = (notification: Update): void => {
          if (notification.method !== Notification.acknowledged) return;
          agreed.resolve(notification.body);
          if (attempt > 0) onGap();
        };
        const outcome = await sendModern(channel, 'subscriptions/listen', body, {
          signal,
          update,
        }).outcome.catch(() => undefined);
        if (outcome?.type === 'error' && attempt === 0) return agreed.resolve(undefined);
        // A stream that broke is no refusal.
        agreed.resolve(body);
        failures = performance.now() - startedAt < 10_000 ? failures + 1 : 0;
        await pause(backoffMs(failures - 1), signal);
      }
    }
    void keepListening().finally(() => agreed.resolve(body));
    return agreed.promise;
  }
}
