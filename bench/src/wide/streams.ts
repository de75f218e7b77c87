import { EventEmitter, once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { MODERN, modernHeaders, Notification } from '@toolbus/protocol';
import { type Client, MODERN_META } from './client.ts';
import { fill } from './cut-out.ts';
import { type Address, readMessages, send, withHeaders } from './http.ts';
import { call, type Operation } from './operations.ts';

const LISTEN = 'subscriptions/listen';
const CHANGED = 'notifications/tools/list_changed';
const WAIT_MS = 60_000;

/** Modern clients that listen for changes to the list of tools. */
export class Streams {
  readonly #responses: IncomingMessage[] = [];
  readonly #events = new EventEmitter();
  readonly #told = new Set<IncomingMessage>();

  get size(): number {
    return this.#responses.length;
  }

  /** Resolves once the gateway has acknowledged it. */
  async open(address: Address): Promise<void> {
    const params = { notifications: { toolsListChanged: true }, _meta: MODERN_META };
    const body = fill({ jsonrpc: '2.0', id: 1, method: LISTEN, params });
    const headers = modernHeaders(MODERN, LISTEN, undefined);
    const response = await send(withHeaders(address, headers), 'POST', '/mcp', body);
    this.#responses.push(response);
    await new Promise<void>((resolve, reject) => {
      readMessages(response, (message) => {
        if (message.includes(Notification.acknowledged)) resolve();
        else if (!message.includes(CHANGED)) reject(new Error(`Wrong update: ${message.toString()}`));
        else if (this.#told.add(response).size === this.size) this.#events.emit('all-told');
      }).catch(reject);
    });
  }

  /** Has a source add a tool, and waits until every stream has heard of it. */
  change(client: Client, source: string): Operation {
    return async () => {
      this.#told.clear();
      const allTold = once(this.#events, 'all-told', { signal: AbortSignal.timeout(WAIT_MS) });
      return (await Promise.all([call(client, `${source}_grow`)(), allTold]))[0];
    };
  }

  [Symbol.dispose](): void {
    for (const response of this.#responses) response.destroy();
  }
}
