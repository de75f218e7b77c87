import { ErrorCode, type JsonText, messageOf, type Payload, ToolbusError } from '@toolbus/contracts';
import { errorText, parseMessage, resultStart } from '@toolbus/protocol';
import type { HttpResponse } from '@toolbus/protocol/http-client';
import { type Emit, errorIn, readMessages } from './gateway-responses.ts';

const lostGateway = (cause: string): ToolbusError =>
  new ToolbusError(
    ErrorCode.OutcomeUnknown,
    `The outcome is unknown: the connection to the gateway was lost (${cause}). The call was not repeated.`,
  );

/** The requests of one post. Each gets one response under its own id, unless the client cancels it. */
export class AwaitedResponses {
  readonly #ids: Set<JsonText>;
  readonly #emit: Emit;
  readonly #withdrawn = new AbortController();

  constructor(ids: readonly JsonText[], emit: Emit) {
    this.#ids = new Set(ids);
    this.#emit = emit;
  }

  /** Aborts once the client has cancelled them all. */
  get signal(): AbortSignal {
    return this.#withdrawn.signal;
  }

  cancel(id: JsonText): void {
    if (this.#ids.delete(id) && this.#ids.size === 0) this.#withdrawn.abort();
  }

  async forward(response: HttpResponse): Promise<void> {
    if (response.status >= 400)
      return this.#answerAll(errorIn(await response.text()) ?? lostGateway(`HTTP ${response.status}`));
    await readMessages(response, (text) => {
      if (this.signal.aborted) return;
      for (const id of this.#answeredBy(text)) this.#ids.delete(id);
      this.#emit(text);
    });
    if (this.#ids.size > 0) throw lostGateway('its reply ended early');
  }

  fail(error: unknown): void {
    this.#answerAll(error instanceof ToolbusError ? error : lostGateway(messageOf(error)));
  }

  #answeredBy(text: Payload): JsonText[] {
    // A result can be large, and the gateway has scanned it already.
    const known = [...this.#ids].filter((id) => text.startsWith(resultStart(id)));
    if (known.length > 0) return known;
    return [parseMessage(text)]
      .flat()
      .flatMap((message) => (message.kind === 'result' || message.kind === 'error' ? message.id : []));
  }

  #answerAll(error: JsonText | ToolbusError): void {
    for (const id of this.#ids) this.#emit(errorText(id, error));
    this.#ids.clear();
  }
}
