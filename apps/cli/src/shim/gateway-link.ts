import { pause } from '@toolbus/async';
import { hasCode, type JsonText, messageOf } from '@toolbus/contracts';
import { HttpClient, type HttpRequest, type HttpResponse } from '@toolbus/protocol/http-client';
import {
  type AddressOptions,
  findGateway,
  type GatewayAddress,
  mcpUrl,
  unreachable,
} from '../gateway-address.ts';

/** How long a request waits for a gateway that is restarting. */
const RESTART_MS = 30_000;
const RETRY_MS = 100;

/** HTTP to the gateway, which rides out a restart. */
export class GatewayLink {
  readonly #options: AddressOptions;
  #address: GatewayAddress;
  #http: HttpClient;
  #hasAnswered = false;

  static async open(options: AddressOptions): Promise<GatewayLink> {
    return new GatewayLink(options, await findGateway(options));
  }

  private constructor(options: AddressOptions, address: GatewayAddress) {
    this.#options = options;
    this.#address = address;
    this.#http = new HttpClient(mcpUrl(address.url), address.headers);
  }

  /** Tries again only while the request certainly has not arrived, unless it is `repeatable`. */
  async send(request: HttpRequest, repeatable = false): Promise<HttpResponse> {
    // A gateway that was never there is more likely not started than restarting.
    const deadline = performance.now() + (this.#hasAnswered ? RESTART_MS : RESTART_MS / 10);
    for (;;) {
      try {
        const response = await this.#http.send(request);
        this.#hasAnswered = true;
        if (response.status !== 503 || performance.now() > deadline) return response;
        await response.text();
      } catch (error) {
        if (request.signal?.aborted || !(repeatable || hasCode(error, 'ECONNREFUSED'))) throw error;
        if (performance.now() > deadline) throw unreachable(this.#address.url, messageOf(error));
      }
      await pause(RETRY_MS);
      await this.#followMove();
    }
  }

  /** Passes on each message of a response, in either of its forms. */
  static async read(response: HttpResponse, onMessage: (text: JsonText) => void): Promise<void> {
    if (response.isEventStream) return response.events(({ data }) => onMessage(data));
    const text = await response.text();
    if (text !== '') onMessage(text);
  }

  /** The local gateway may come back on another port. */
  async #followMove(): Promise<void> {
    const address = await findGateway(this.#options);
    if (JSON.stringify(address) === JSON.stringify(this.#address)) return;
    this.#address = address;
    this.#http = new HttpClient(mcpUrl(address.url), address.headers);
  }
}
