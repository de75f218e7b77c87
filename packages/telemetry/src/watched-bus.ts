import type { Bus } from '@toolbus/bus';
import type { Call, Outcome } from '@toolbus/contracts';

/** Told of a call as it starts, and returns what to tell of its end. No source means the hop from a client. */
export type CallWatcher = (
  call: Call,
  source: string | undefined,
) => (outcome: Outcome | undefined, error?: unknown) => void;

/* oxlint-disable typescript/no-unsafe-type-assertion -- a contract with `carriesCalls` is typed Call to Outcome */
function watching<Reply>(
  watcher: CallWatcher,
  request: unknown,
  source: string | undefined,
  run: () => Reply | Promise<Reply>,
): Promise<Reply> {
  const ended = watcher(request as Call, source);
  try {
    const reply = Promise.resolve(run());
    // Beside the reply and not in its way, which would cost each hop another turn.
    reply.then(
      (outcome) => ended(outcome as Outcome),
      (error: unknown) => ended(undefined, error),
    );
    return reply;
  } catch (error) {
    ended(undefined, error);
    return Promise.reject(error);
  }
}

export function watchCalls(bus: Bus, { sent, served }: { sent: CallWatcher; served: CallWatcher }): Bus {
  const overrides: Pick<Bus, 'request' | 'serve'> = {
    request: (contract, request, options) =>
      contract.carriesCalls
        ? watching(sent, request, contract.carriesCalls.source, () => bus.request(contract, request, options))
        : bus.request(contract, request, options),
    serve(contract, handler) {
      const { carriesCalls } = contract;
      return bus.serve(
        contract,
        carriesCalls
          ? (request, context) =>
              watching(served, request, carriesCalls.source, () => handler(request, context))
          : handler,
      );
    },
  };
  return Object.setPrototypeOf(overrides, bus) as Bus;
}
