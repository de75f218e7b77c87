import type { Signal } from '@toolbus/async';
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
  readonly headers?: Record<string, string>;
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
  #deadline: NodeJS.Timeout | undefined;
  readonly #startedAt = performance.now();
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
    this.#restartClock();
  }

  readonly cancel = (): void => this.#giveUp(cancelled());

  notify(update: Update): void {
    if (update.method === Notification.progress) this.#restartClock();
    this.request.update?.(update);
  }

  /** The time that a user takes to answer a question is not the server's silence. */
  setClock(runs: boolean): void {
    this.#clockRuns = runs;
    this.#restartClock();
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
    clearTimeout(this.#deadline);
    this.request.signal?.removeEventListener('abort', this.cancel);
    this.#owner.ended(this, cancelledBy);
  }

  #restartClock(): void {
    const { timeouts } = this.request;
    clearTimeout(this.#deadline);
    if (!timeouts || !this.#clockRuns || !this.#isOpen) return;
    const left = timeouts.maxCallSeconds * 1000 - (performance.now() - this.#startedAt);
    const isSilence = timeouts.callSeconds * 1000 <= left;
    this.#deadline = setTimeout(
      () => this.#timeOut(timeouts, isSilence),
      isSilence ? timeouts.callSeconds * 1000 : left,
    );
  }

  #timeOut({ callSeconds, maxCallSeconds }: Timeouts, isSilence: boolean): void {
    const [cause, setting] = isSilence
      ? [`gave no result or progress for ${callSeconds} s`, 'callSeconds']
      : [`was still working after ${maxCallSeconds} s`, 'maxCallSeconds'];
    const message = `${this.#owner.label} timed out: it ${cause}, so the call was cancelled. To allow longer, raise "timeouts.${setting}".`;
    this.#giveUp(new ToolbusError(ErrorCode.TimedOut, message));
  }
}
