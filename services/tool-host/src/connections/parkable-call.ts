import type { HandlerContext } from '@toolbus/bus';
import {
  type Call,
  ErrorCode,
  type JsonText,
  limits,
  type Outcome,
  ToolbusError,
  type Update,
} from '@toolbus/contracts';
import { errorText, JsonObject, type RequestMessage, resultText } from '@toolbus/protocol';
import { randomId } from '@toolbus/secrets';
import type { Exchange, QuestionTaker } from './exchange.ts';

const MAX_HELD_UPDATES = 100;

export interface ParkingLot {
  readonly replica: string;
  /** By the token that resumes them, once. */
  readonly parked: Map<string, ParkableCall>;
  tell(text: JsonText): void;
  /** Finds another call for a question that this one could not pass on. */
  reassign(question: RequestMessage): void;
}

interface Waiter {
  readonly context: HandlerContext<Update>;
  resolve(outcome: Outcome | Promise<Outcome>): void;
}

const unanswered = (cause: string): ToolbusError =>
  new ToolbusError(ErrorCode.Cancelled, `The question was not answered: ${cause}.`);

/**
 * A call to a legacy server, which asks its questions in the middle of a call. A question ends the client's
 * request with `input_required` while the call stays open here; the client's repeat picks it up again.
 */
export class ParkableCall implements QuestionTaker {
  readonly #lot: ParkingLot;
  #exchange: Exchange | undefined;
  #waiter: Waiter | undefined;
  #hasEnded = false;
  /** Not yet passed on. */
  #queued: RequestMessage[] = [];
  /** Passed on, by the key that the answer will have. */
  #asked: Map<string, RequestMessage> | undefined;
  #held: Update[] = [];
  #parking: { token: string; expiry: NodeJS.Timeout } | undefined;
  #questionCount = 0;

  constructor(lot: ParkingLot) {
    this.#lot = lot;
  }

  get isAsking(): boolean {
    return this.#parking !== undefined || this.#queued.length > 0;
  }

  readonly update = (update: Update): void => {
    if (this.#waiter) this.#waiter.context.update(update);
    else if (this.#held.length < MAX_HELD_UPDATES) this.#held.push(update);
  };

  start(exchange: Exchange, context: HandlerContext<Update>): Promise<Outcome> {
    this.#exchange = exchange;
    const end = (): void => {
      this.#hasEnded = true;
      for (const question of this.#queued.splice(0)) this.#lot.reassign(question);
      this.#advance();
    };
    exchange.outcome.then(end, end);
    return new Promise((resolve) => (this.#waiter = { context, resolve }));
  }

  ask(question: RequestMessage): void {
    this.#queued.push(question);
    // Questions asked together go to the client together.
    queueMicrotask(() => this.#advance());
  }

  async resume(call: Call, context: HandlerContext<Update>): Promise<Outcome> {
    if (context.signal.aborted) this.drop('the client cancelled the call');
    const answers = JsonObject.parse(call.body).object('inputResponses');
    const failures = new Map(Object.entries(call.failedInputs ?? {}));
    for (const [key, question] of this.#unpark()) {
      const [answer, failure] = [answers?.object(key), failures.get(key)];
      if (failure !== undefined) this.#lot.tell(errorText(question.id, failure));
      else if (answer) this.#lot.tell(resultText(question.id, answer.toString()));
      else this.ask(question);
    }
    for (const update of this.#held.splice(0)) context.update(update);

    const cancel = (): void => this.#exchange?.cancel();
    this.#exchange?.setClock(true);
    context.signal.addEventListener('abort', cancel);
    try {
      return await new Promise((resolve) => {
        this.#waiter = { context, resolve };
        this.#advance();
      });
    } finally {
      context.signal.removeEventListener('abort', cancel);
    }
  }

  /** Nobody will come back for it. */
  drop(cause: string): void {
    const questions = [...this.#unpark().values(), ...this.#queued.splice(0)];
    // First, so that the server stops, and does not carry on as if the user had declined.
    this.#exchange?.cancel();
    for (const { id } of questions) this.#lot.tell(errorText(id, unanswered(cause)));
  }

  #advance(): void {
    const waiter = this.#waiter;
    if (!waiter || !this.#exchange || (!this.#hasEnded && this.#queued.length === 0)) return;
    this.#waiter = undefined;
    waiter.resolve(this.#queued.length > 0 ? this.#park() : this.#exchange.outcome);
  }

  #park(): Outcome {
    const token = randomId();
    this.#exchange?.setClock(false);
    this.#parking = {
      token,
      expiry: setTimeout(() => this.drop('the client took too long'), limits.answerMs).unref(),
    };
    this.#lot.parked.set(token, this);

    this.#asked = new Map(
      this.#queued.splice(0).map((question) => [`question-${++this.#questionCount}`, question]),
    );
    const inputRequests = new JsonObject();
    for (const [key, { method, params }] of this.#asked) {
      inputRequests.set(key, new JsonObject().setValue('method', method).set('params', params));
    }
    return {
      type: 'input_required',
      requestState: token,
      parkedOn: this.#lot.replica,
      body: `{"inputRequests":${inputRequests.toString()}}`,
    };
  }

  #unpark(): Map<string, RequestMessage> {
    const asked = this.#asked ?? new Map<string, RequestMessage>();
    clearTimeout(this.#parking?.expiry);
    this.#lot.parked.delete(this.#parking?.token ?? '');
    [this.#parking, this.#asked] = [undefined, undefined];
    return asked;
  }
}
