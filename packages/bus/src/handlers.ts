import { CallSignal, deferred, within } from '@toolbus/async';
import {
  cancelled,
  ErrorCode,
  limits,
  type RequestContract,
  ToolbusError,
  toPublicError,
} from '@toolbus/contracts';
import type { Logger } from 'pino';
import type { Handler, HandlerContext, Intake, RequestOptions } from './bus.ts';
import { ByContract } from './listeners.ts';

export interface Served<Request, Reply, Update> {
  readonly contract: RequestContract<Request, Reply, Update>;
  run(request: Request, context: HandlerContext<Update>): Promise<Reply>;
}

export const noResponders = ({ servedBy }: { readonly servedBy: string }): ToolbusError =>
  new ToolbusError(
    ErrorCode.Unavailable,
    `No ${servedBy} is running to take this request. Start one, or try again in a moment.`,
  );

const ignore = (): void => {};

/** Hands the requester's own signal to the handler, so a call through every service of a process makes only one. */
export const callDirectly = <Request, Reply, Update>(
  served: Served<Request, Reply, Update>,
  request: Request,
  { signal = new CallSignal(), update = ignore }: RequestOptions<Update>,
): Promise<Reply> => (signal.aborted ? Promise.reject(cancelled()) : served.run(request, { signal, update }));

/** What this replica serves, on either engine. */
export class Handlers {
  readonly #served = new ByContract();
  readonly #log: Logger;
  readonly #onChange: () => void;

  constructor(log: Logger, onChange: () => void) {
    this.#log = log;
    this.#onChange = onChange;
  }

  subjects(): string[] {
    return this.#served.keys();
  }

  find<Request, Reply, Update>(subject: string): Served<Request, Reply, Update> | undefined {
    return this.#served.get(subject);
  }

  add<Request, Reply, Update>(
    contract: RequestContract<Request, Reply, Update>,
    handler: Handler<Request, Reply, Update>,
  ): Intake {
    if (this.find(contract.subject)) throw new Error(`${contract.subject} is already served`);
    let running = 0;
    let draining = false;
    const drained = deferred();

    const run = async (request: Request, context: HandlerContext<Update>): Promise<Reply> => {
      running++;
      try {
        const reply = await handler(request, context);
        if (context.signal.aborted) throw cancelled();
        return reply;
      } catch (error) {
        throw toPublicError(error, this.#log);
      } finally {
        if (--running === 0 && draining) drained.resolve();
      }
    };
    this.#served.obtain(contract.subject, () => ({ contract, run }));
    this.#onChange();

    return {
      drain: async () => {
        if (!draining) {
          draining = true;
          this.#served.delete(contract.subject);
          this.#onChange();
        }
        if (running > 0) await within(limits.drainMs, drained.promise);
      },
    };
  }
}
