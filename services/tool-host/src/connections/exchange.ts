import type { Alarm, Signal } from '@toolbus/async';
import {
  cancelled,
  type Client,
  ErrorCode,
  type Outcome,
  type Payload,
  type Timeouts,
  ToolbusError,
  type Update,
} from '@toolbus/contracts';
import { Notification, type RequestMessage } from '@toolbus/protocol';

export interface OutgoingRequest {
  readonly method: string;
  /** Given the id, which doubles as our progress token: those of clients collide all the time. */
  params(id: number): Payload;
  readonly headers?: () => Record<string, string>;
  readonly signal?: Signal;
  /** Only clients' calls have these. */
  readonly client?: Client;
  readonly timeouts?: Timeouts;
  readonly update?: (update: Update) => void;
  readonly questions?: QuestionTaker;
}

export interface QuestionTaker {
  readonly isAsking: boolean;
  ask(question: RequestMessage): void;
}

export interface ExchangeOwner {
  readonly label: string;
  /** Has every exchange check its clock. */
  readonly alarm: Alarm;
  /** `cancelledBy` is set when the server may still be at work on it. */
  ended(exchange: Exchange, cancelledBy?: ToolbusError): void;
}

/** One request to a server, from being sent until it is answered, cancelled or out of time. */
export class Exchange {
  readonly id: number;
  readonly request: OutgoingRequest;
  readonly outcome: Promise<Outcome>;
  readonly #owner: ExchangeOwner;
  #resolve!: (outcome: Outcome) => void;
  #reject!: (error: unknown) => void;
  readonly #startedAt = performance.now();
  #heardAt = this.#startedAt;
  #clockRuns = true;
  #isOpen = true;

  constructor(id: number, request: OutgoingRequest, owner: ExchangeOwner) {
    this.id = id;
    this.request = request;
    this.#owner = owner;
    this.outcome = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
    request.signal?.addEventListener('abort', this.cancel);
    this.checkClock(this.#startedAt);
  }

  readonly cancel = (): void => this.#giveUp(cancelled());

  notify(update: Update): void {
    if (update.method === Notification.progress) this.#heardAt = performance.now();
    this.request.update?.(update);
  }

  /** The time that a user takes to answer a question is not the server's silence. */
  setClock(runs: boolean): void {
    this.#clockRuns = runs;
    this.#heardAt = performance.now();
    if (runs) this.#owner.alarm.ringBy(this.#heardAt);
  }

  checkClock(now: number): void {
    const { timeouts } = this.request;
    if (!timeouts || !this.#clockRuns) return;
    const silentAt = this.#heardAt + timeouts.callSeconds * 1000;
    const deadline = Math.min(silentAt, this.#startedAt + timeouts.maxCallSeconds * 1000);
    if (now < deadline) this.#owner.alarm.ringBy(deadline);
    else this.#timeOut(timeouts, deadline === silentAt);
  }

  answer(outcome: Outcome): void {
    this.#end();
    this.#resolve(outcome);
  }

  fail(error: unknown): void {
    this.#end();
    this.#reject(error);
  }

  #giveUp(error: ToolbusError): void {
    this.#end(error);
    this.#reject(error);
  }

  #end(cancelledBy?: ToolbusError): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.request.signal?.removeEventListener('abort', this.cancel);
    this.#owner.ended(this, cancelledBy);
  }

  #timeOut({ callSeconds, maxCallSeconds }: Timeouts, isSilence: boolean): void {
    const [cause, setting] = isSilence
      ? [`gave no result or progress for ${callSeconds} s`, 'callSeconds']
      : [`was still working after ${maxCallSeconds} s`, 'maxCallSeconds'];
    const message = `${this.#owner.label} timed out: it ${cause}, so the call was cancelled. To allow longer, raise "timeouts.${setting}".`;
    this.#giveUp(new ToolbusError(ErrorCode.TimedOut, message));
  }
}
