import { pause } from '@toolbus/async';
import { hasCode, messageOf } from '@toolbus/contracts';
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

export interface Sending {
  /** It does no harm if it arrives twice. */
  readonly repeatable?: boolean;
  /** Stops further attempts, without hanging up on one that is under way. */
  readonly withdrawn?: AbortSignal;
}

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
  async send(request: HttpRequest, { repeatable, withdrawn }: Sending = {}): Promise<HttpResponse> {
    // A gateway that was never there is more likely not started than restarting.
    const deadline = performance.now() + (this.#hasAnswered ? RESTART_MS : RESTART_MS / 10);
    for (;;) {
      withdrawn?.throwIfAborted();
      try {
        const response = await this.#http.send(request);
        this.#hasAnswered = true;
        // A proxy in front says 502 while the gateway is away, but also when it goes away mid-call.
        const mayRetry = response.status === 503 || (repeatable && response.status === 502);
        if (!mayRetry || performance.now() > deadline) return response;
        await response.text();
      } catch (error) {
        if (request.signal?.aborted || !(repeatable || hasCode(error, 'ECONNREFUSED'))) throw error;
        if (performance.now() > deadline) throw unreachable(this.#address.url, messageOf(error));
      }
      await pause(RETRY_MS);
      await this.#followMove();
    }
  }

  /** The local gateway may come back on another port. */
  async #followMove(): Promise<void> {
    const address = await findGateway(this.#options);
    if (JSON.stringify(address) === JSON.stringify(this.#address)) return;
    this.#address = address;
    this.#http = new HttpClient(mcpUrl(address.url), address.headers);
  }
}
