import { aborted, unlessAborted } from '@toolbus/async';
import type { Outcome, Update } from '@toolbus/contracts';
import { complete, failure, invalidParams, type JsonObject, Notification } from '@toolbus/protocol';
import type { Connection } from './connection.ts';

interface Subscription {
  readonly listeners: Set<(update: Update) => void>;
  readonly controller: AbortController;
  readonly agreed: Promise<boolean>;
}

/** One subscription at the server for each URI, however many clients listen to it. */
export class Subscriptions {
  readonly #byUri = new Map<string, Subscription>();

  /** Resolves when the signal aborts, or the server refuses. */
  async listen(
    connection: Connection,
    uri: string,
    signal: AbortSignal,
    update: (update: Update) => void,
  ): Promise<Outcome> {
    let subscription = this.#byUri.get(uri);
    if (!subscription) {
      const controller = new AbortController();
      subscription = {
        listeners: new Set(),
        controller,
        agreed: connection.subscribe(uri, controller.signal),
      };
      this.#byUri.set(uri, subscription);
    }
    subscription.listeners.add(update);
    try {
      if (!(await unlessAborted(subscription.agreed, signal)))
        return {
          ...failure(invalidParams('The server refused the subscription.')),
          fault: 'resource-not-found',
        };
      update({ method: Notification.acknowledged, body: '{}' });
      await aborted(signal);
      return complete({});
    } finally {
      subscription.listeners.delete(update);
      if (subscription.listeners.size === 0) {
        this.#byUri.delete(uri);
        subscription.controller.abort();
      }
    }
  }

  updated(params: JsonObject): void {
    const changed = params.string('uri') ?? '';
    const update = { method: Notification.resourceUpdated, body: params.toString() };
    for (const [uri, { listeners }] of this.#byUri) {
      const isAffected = changed === uri || changed.startsWith(uri.endsWith('/') ? uri : `${uri}/`);
      if (isAffected) for (const listener of listeners) listener(update);
    }
  }
}
