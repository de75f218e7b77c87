import type { IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { eventsIn, parseJson, refusalIn } from '@toolbus/client';
import { ErrorCode, ToolbusError } from '@toolbus/contracts';
import type * as z from 'zod';
import {
  type AddressOptions,
  apiUrl,
  sendFailure,
  findGateway,
  foreignReply,
  type GatewayAddress,
  unreachable,
} from './gateway-address.ts';
import { send } from './http-request.ts';

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

const TIMEOUT_MS = 30_000;

/** The admin API of a running gateway. A refusal is thrown with the gateway's own code and words. */
export class AdminClient {
  readonly #address: GatewayAddress;

  static async find(options: AddressOptions): Promise<AdminClient> {
    return new AdminClient(await findGateway(options));
  }

  private constructor(address: GatewayAddress) {
    this.#address = address;
  }

  get url(): URL {
    return this.#address.url;
  }

  async request<Reply>(
    method: Method,
    path: string,
    reply: z.ZodType<Reply>,
    body?: unknown,
  ): Promise<Reply> {
    const response = await this.#send(method, path, body, AbortSignal.timeout(TIMEOUT_MS));
    const [status, value] = [response.statusCode ?? 0, await this.#readJson(response)];
    const parsed = reply.safeParse(value);
    if (status < 300 && parsed.success) return parsed.data;
    throw this.#refusal(status, value);
  }

  /** Resolves once the stream is open. It has no end of its own, so its end is an error. */
  async events<Event>(path: string, event: z.ZodType<Event>): Promise<AsyncIterable<Event>> {
    const { url } = this;
    const response = await this.#send('GET', path);
    if (response.statusCode !== 200)
      throw this.#refusal(response.statusCode ?? 0, await this.#readJson(response));
    // Whoever reads the output may hold it up for any length of time.
    response.setTimeout(0);
    return (async function* () {
      try {
        for await (const data of eventsIn(response)) yield event.parse(JSON.parse(data));
      } catch (error) {
        throw sendFailure(url, error);
      }
      throw unreachable(url, 'it ended the stream');
    })();
  }

  #refusal(status: number, value: unknown): ToolbusError {
    const refusal = refusalIn(value);
    if (!refusal) return foreignReply(this.url, status);
    const remedy = refusal.code === ErrorCode.Unauthorized ? " Set TOOLBUS_KEY to an admin's key." : '';
    return new ToolbusError(refusal.code, refusal.message + remedy);
  }

  async #readJson(response: IncomingMessage): Promise<unknown> {
    try {
      return parseJson(await text(response));
    } catch (error) {
      throw sendFailure(this.url, error);
    }
  }

  async #send(method: Method, path: string, body?: unknown, signal?: AbortSignal): Promise<IncomingMessage> {
    const headers = { ...this.#address.headers, 'content-type': 'application/json' };
    try {
      return await send(apiUrl(this.url, path), { method, headers, body: JSON.stringify(body), signal });
    } catch (error) {
      throw sendFailure(this.url, error);
    }
  }
}
