import type { EventContract, RequestContract } from '@toolbus/contracts';
import { randomId } from '@toolbus/secrets';
import type { Logger } from 'pino';
import type { Messaging, RequestOptions } from '../bus.ts';
import { callDirectly, Handlers, noResponders } from '../handlers.ts';
import { ByContract, Listeners } from '../listeners.ts';

export function createDirectMessaging(log: Logger): Messaging {
  const replica = randomId();
  const replicasChanged = new Listeners<[]>(log);
  // Later, as on NATS, so that a listener never runs in the middle of the code that caused the change.
  const handlers = new Handlers(log, () => queueMicrotask(() => void replicasChanged.emit()));
  const subscribers = new ByContract();
  const subscribersOf = <Event>(contract: EventContract<Event>): Listeners<[Event]> =>
    subscribers.obtain(contract.subject, () => new Listeners<[Event]>(log));

  return {
    replica,
    connected: true,

    request<Request, Reply, Update>(
      contract: RequestContract<Request, Reply, Update>,
      request: Request,
      options: RequestOptions<Update> = {},
    ) {
      const served = handlers.find<Request, Reply, Update>(contract.subject);
      if (!served || (options.replica ?? replica) !== replica) return Promise.reject(noResponders(contract));
      return callDirectly(served, request, options);
    },

    serve: (contract, handler) => handlers.add(contract, handler),
    replicas: ({ subject }) => (handlers.find(subject) ? [replica] : []),
    onReplicasChange: (listener) => replicasChanged.add(listener),
    publish: (contract, event) => queueMicrotask(() => void subscribersOf(contract).emit(event)),
    subscribe: (contract, listener) => subscribersOf(contract).add(listener),
    close: async () => {},
  };
}
