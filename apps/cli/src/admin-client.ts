import { parseJson, refusalIn } from '@toolbus/client';
import { ErrorCode, ToolbusError } from '@toolbus/contracts';
import type * as z from 'zod';
import {
  type AddressOptions,
  apiUrl,
  fetchFailure,
  findGateway,
  type GatewayAddress,
  unreachable,
} from './gateway-address.ts';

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
    const { status, text } = await this.#send(method, path, body);
    const value = parseJson(text);
    const parsed = reply.safeParse(value);
    if (status < 300 && parsed.success) return parsed.data;
    throw this.#refusal(status, value);
  }

  /** Resolves once the stream is open. It has no end of its own, so its end is an error. */
  async events<Event>(path: string, event: z.ZodType<Event>): Promise<AsyncIterable<Event>> {
    const { url } = this;
    const response = await fetch(apiUrl(url, path), { headers: this.#address.headers }).catch(
      (error: unknown) => {
        throw fetchFailure(url, error);
      },
    );
    if (!response.ok || !response.body)
      throw this.#refusal(response.status, parseJson(await response.text()));
    const { EventSourceParserStream } = await import('eventsource-parser/stream');
    const messages = response.body
      .pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream());
    return (async function* () {
      try {
        for await (const { data } of messages) yield event.parse(JSON.parse(data));
      } catch (error) {
        throw fetchFailure(url, error);
      }
      throw unreachable(url, 'it ended the stream');
    })();
  }

  #refusal(status: number, value: unknown): ToolbusError {
    const refusal = refusalIn(value);
    if (!refusal) return unreachable(this.url, `HTTP ${status}, and not a reply of Toolbus's`);
    const remedy = refusal.code === ErrorCode.Unauthorized ? " Set TOOLBUS_KEY to an admin's key." : '';
    return new ToolbusError(refusal.code, refusal.message + remedy);
  }

  async #send(method: Method, path: string, body: unknown): Promise<{ status: number; text: string }> {
    try {
      const response = await fetch(apiUrl(this.url, path), {
        method,
        headers: { ...this.#address.headers, 'content-type': 'application/json' },
        ...(body !== undefined && { body: JSON.stringify(body) }),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      return { status: response.status, text: await response.text() };
    } catch (error) {
      throw fetchFailure(this.url, error);
    }
  }
}
