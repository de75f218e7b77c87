import { CallSignal, pause, type Signal } from '@toolbus/async';
import type { ServiceDeps, Unsubscribe } from '@toolbus/bus';
import {
  callCancelled,
  type ClientCall,
  ErrorCode,
  type JsonText,
  type Outcome,
  type Payload,
  ToolbusError,
  toPublicError,
  type Update,
} from '@toolbus/contracts';
import {
  errorText,
  invalidParams,
  JsonObject,
  LEGACY_REVISIONS,
  legacyError,
  legacyResult,
  liftParams,
  NEWEST_LEGACY,
  Notification,
  type NotificationMessage,
  type RequestMessage,
  type ResponseMessage,
  resultText,
  unknownMethod,
} from '@toolbus/protocol';
import { type Dispatch, type Requester, serverInfoOf, toCall, updateText } from '../dispatch.ts';
import { RunningCalls } from '../running-calls.ts';
import { streamNotifications } from './notifications.ts';
import { Questions } from './questions.ts';
import { sessionMethods } from './session-methods.ts';
import type { Session, Sessions } from './sessions.ts';

const MAX_ROUNDS = 100;
/** A server that asks nothing and only says "again" is being polled. */
const POLL_MS = 250;

const MODERN_ONLY = new Set(['server/discover', 'subscriptions/listen']);

interface Initialized {
  readonly text: JsonText;
  readonly session?: Session;
  readonly error?: Payload;
}

/** Translates between clients of the `initialize` revisions and the stateless calls on the bus. */
export class LegacyClients {
  readonly sessions: Sessions;
  readonly #deps: ServiceDeps;
  readonly #dispatch: Dispatch;
  readonly #questions: Questions;
  readonly #running = new RunningCalls();
  readonly #unsubscribe: Unsubscribe;

  constructor(deps: ServiceDeps, dispatch: Dispatch, sessions: Sessions) {
    this.#deps = deps;
    this.#dispatch = dispatch;
    this.sessions = sessions;
    this.#questions = new Questions(deps.bus);
    this.#unsubscribe = deps.bus.subscribe(callCancelled, ({ session, id }) =>
      id === undefined ? this.#running.cancelAll(session) : void this.#running.cancel(session, id),
    );
  }

  async initialize({ id, params }: RequestMessage, requester: Requester): Promise<Initialized> {
    const requested = params.string('protocolVersion');
    if (requested === undefined)
      return { text: errorText(id, invalidParams('initialize needs "protocolVersion", as a string.')) };
    const session = this.sessions.create(
      LEGACY_REVISIONS.includes(requested) ? requested : NEWEST_LEGACY,
      params,
    );

    const discovered = await this.#dispatch(
      toCall(requester, this.sessions.clientOf(session), 'server/discover'),
    );
    if (discovered.type === 'error') return { text: errorText(id, discovered.body), error: discovered.body };
    const result = JsonObject.parse(discovered.body)
      .setValue('protocolVersion', session.revision)
      .set('serverInfo', serverInfoOf(discovered));
    result.take('supportedVersions');
    return { text: resultText(id, result.toString()), session };
  }

  /** Undefined if the client cancelled it, and so expects no response. */
  async answer(
    session: Session,
    requester: Requester,
    message: RequestMessage,
    meta: JsonObject | undefined,
  ): Promise<Payload | undefined> {
    const { id, method } = message;
    const signal = new CallSignal();
    const entry = this.#running.add(session.id, id, signal);
    try {
      const outcome = await this.#run(session, requester, message, meta, signal);
      if (signal.aborted) return undefined;
      return outcome.type === 'error'
        ? errorText(id, legacyError(outcome))
        : resultText(id, legacyResult(outcome, method, session.revision));
    } catch (error) {
      return errorText(id, toPublicError(error, this.#deps.log));
    } finally {
      this.#running.remove(entry);
    }
  }

  async receive(session: Session, message: NotificationMessage | ResponseMessage): Promise<void> {
    if (message.kind !== 'notification') return this.#questions.receive(session, message);
    const id = message.method === Notification.cancelled ? message.params.text('requestId') : undefined;
    if (id !== undefined && !this.#running.cancel(session.id, id))
      this.#deps.bus.publish(callCancelled, { session: session.id, id });
  }

  stream(session: Session, requester: Requester, signal: AbortSignal): Promise<void> {
    return streamNotifications(this.#dispatch, this.sessions, session, requester, signal);
  }

  /** Cancels the session's calls, on every transport. */
  cancelAll(session: Session): void {
    this.#running.cancelAll(session.id);
    this.#deps.bus.publish(callCancelled, { session: session.id });
  }

  async close(): Promise<void> {
    this.#unsubscribe();
    this.sessions.close();
    await this.#questions.close();
  }

  async #run(
    session: Session,
    requester: Requester,
    { method, params }: RequestMessage,
    meta: JsonObject | undefined,
    signal: Signal,
  ): Promise<Outcome> {
    const { sessions } = this;
    const sessionMethod = sessionMethods.get(method);
    if (sessionMethod)
      return sessionMethod({ dispatch: this.#dispatch, sessions, session, requester, params });
    if (MODERN_ONLY.has(method)) throw unknownMethod(method);
    // We do not advertise tasks, so the request is an ordinary one. A server that does would hand back a task.
    params.take('task');

    const lifted = liftParams(method, params, meta);
    const update = (notification: Update): void => {
      const text = updateText(notification, lifted.progressToken);
      if (text !== undefined) requester.send(text);
    };
    const call = toCall(requester, sessions.clientOf(session), method, lifted);
    let outcome = await this.#dispatch(call, { signal, update });
    for (let round = 1; outcome.type === 'input_required'; round++) {
      const repeat = await this.#repeatWithAnswers(session, requester, call, outcome, signal);
      if (signal.aborted || round > MAX_ROUNDS) {
        await this.#dispatch({ ...repeat, abandoned: true });
        throw new ToolbusError(
          ErrorCode.Cancelled,
          `The server asked for input more than ${MAX_ROUNDS} times in one call, which is the limit.`,
        );
      }
      outcome = await this.#dispatch(repeat, { signal, update });
    }
    return outcome;
  }

  async #repeatWithAnswers(
    session: Session,
    requester: Requester,
    call: ClientCall,
    { body, requestState }: Outcome,
    signal: Signal,
  ): Promise<ClientCall> {
    const questions = JsonObject.parse(body).object('inputRequests');
    if (!questions?.size) {
      await pause(POLL_MS, signal);
      return { ...call, requestState };
    }
    const { inputResponses, failedInputs } = await this.#questions.ask(session, requester, questions, signal);
    return {
      ...call,
      requestState,
      failedInputs,
      body: JsonObject.parse(call.body).set('inputResponses', inputResponses).toString(),
    };
  }
}
