import { deferred, type Signal, type Deferred, unlessAborted, within } from '@toolbus/async';
import type { Bus, Intake } from '@toolbus/bus';
import { type Call, deliverAnswer, ErrorCode, type JsonText, limits, ToolbusError } from '@toolbus/contracts';
import {
  asString,
  ELICIT,
  errorObject,
  JsonObject,
  Notification,
  notificationText,
  requestText,
  type ResponseMessage,
} from '@toolbus/protocol';
import { randomId } from '@toolbus/secrets';
import type { Requester } from '../dispatch.ts';
import type { Session } from './sessions.ts';

interface Answer {
  readonly failed: boolean;
  readonly body: JsonText;
}

export interface Answers extends Pick<Call, 'failedInputs'> {
  readonly inputResponses: JsonObject;
}

const noAnswer = (cause: string): Answer => ({
  failed: true,
  body: errorObject(
    new ToolbusError(ErrorCode.Cancelled, `The server's question was not answered: ${cause}.`),
  ),
});

function legacyParams(method: string, params = new JsonObject()): JsonText {
  const needsId = method === ELICIT && params.string('mode') === 'url' && !params.has('elicitationId');
  return (needsId ? params.setValue('elicitationId', randomId()) : params).toString();
}

/** Puts a server's questions to a legacy client as requests. Their ids name this replica, as an answer may land on any. */
export class Questions {
  readonly #bus: Bus;
  readonly #open = new Map<string, { session: string; answer: Deferred<Answer> }>();
  readonly #intake: Intake;

  constructor(bus: Bus) {
    this.#bus = bus;
    this.#intake = bus.serve(deliverAnswer, ({ session, question, failed, body }) => {
      const open = this.#open.get(question);
      if (open?.session === session) open.answer.resolve({ failed, body });
      return {};
    });
  }

  async ask(session: Session, requester: Requester, questions: JsonObject, signal: Signal): Promise<Answers> {
    const inputResponses = new JsonObject();
    const failures: [string, JsonText][] = [];
    await Promise.all(
      questions.keys().map(async (key) => {
        const { failed, body } = await this.#askOne(session, requester, questions.object(key), signal);
        if (failed) failures.push([key, body]);
        else inputResponses.set(key, body);
      }),
    );
    return { inputResponses, failedInputs: failures.length > 0 ? Object.fromEntries(failures) : undefined };
  }

  async receive(session: Session, message: ResponseMessage): Promise<void> {
    const question = asString(message.id) ?? '';
    const [replica = ''] = question.split('-');
    const answer =
      message.kind === 'result'
        ? { failed: false, body: message.result.toString() }
        : { failed: true, body: message.error };
    if (!this.#bus.replicas(deliverAnswer).includes(replica)) return;
    await this.#bus
      .request(deliverAnswer, { session: session.id, question, ...answer }, { replica })
      .catch(() => {});
  }

  close(): Promise<void> {
    return this.#intake.drain();
  }

  async #askOne(
    session: Session,
    requester: Requester,
    question: JsonObject | undefined,
    signal: Signal,
  ): Promise<Answer> {
    const id = `${this.#bus.replica}-${randomId()}`;
    const method = question?.string('method') ?? '';
    const answer = deferred<Answer>();
    this.#open.set(id, { session: session.id, answer });
    try {
      const isSent = requester.send(
        requestText(`"${id}"`, method, legacyParams(method, question?.object('params'))),
      );
      if (!isSent) return noAnswer('the client cannot be reached');
      // A little early, so that the sealed state is still good for telling the server.
      const received = await within(limits.answerMs - 5000, unlessAborted(answer.promise, signal)).catch(
        () => undefined,
      );
      if (received) return received;
      requester.send(notificationText(Notification.cancelled, `{"requestId":"${id}"}`));
      return noAnswer('the client took too long');
    } finally {
      this.#open.delete(id);
    }
  }
}
