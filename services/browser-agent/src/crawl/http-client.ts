import { MiB, PRODUCT } from '@toolbus/contracts';
import { type EgressPolicy, pinnedLookup } from '@toolbus/egress';
import { Agent, buildConnector, fetch, type Response } from 'undici';
import { checkReach, isWebUrl, portOf } from '../network.ts';
import { causeOf } from '../text.ts';

export const USER_AGENT = `${PRODUCT.name}/${PRODUCT.version}`;

const PAGE_SECONDS = 30;
const MAX_PAGE_MIB = 10;
export const MAX_REDIRECTS = 10;

export interface Fetched {
  /** After redirects. */
  readonly url: URL;
  readonly status: number;
  readonly contentType: string;
  /** Empty unless it succeeded and is text. */
  readonly body: Buffer;
}

export const isText = (contentType: string): boolean =>
  /^text\/|^application\/(.+\+)?(json|xml)\b/i.test(contentType);

async function readBody({ body }: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    if ((size += Buffer.byteLength(chunk)) > MAX_PAGE_MIB * MiB)
      throw new Error(`It is larger than ${MAX_PAGE_MIB} MiB.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Plain HTTP for one crawl, which connects only to addresses that the policy has passed. */
export class HttpClient {
  readonly #policy: EgressPolicy;
  readonly #signal: AbortSignal;
  readonly #dispatcher: Agent;

  constructor(policy: EgressPolicy, signal: AbortSignal) {
    this.#policy = policy;
    this.#signal = signal;
    this.#dispatcher = new Agent({
      connect(options, callback) {
        policy(options.hostname, portOf(options)).then(
          (targets) => buildConnector({ lookup: pinnedLookup(targets) })(options, callback),
          (error: Error) => callback(error, null),
        );
      },
    });
  }

  /** `checkRedirect` throws to refuse one. */
  async get(url: URL, checkRedirect?: (target: URL) => void): Promise<Fetched> {
    const late = AbortSignal.timeout(PAGE_SECONDS * 1000);
    try {
      return await this.#follow(url, AbortSignal.any([this.#signal, late]), checkRedirect);
    } catch (error) {
      if (late.aborted) throw new Error(`It did not load in ${PAGE_SECONDS} s.`, { cause: error });
      if (!(error instanceof TypeError && error.cause)) throw error;
      throw new Error(`${url.host} could not be reached (${causeOf(error.cause)}).`, { cause: error });
    }
  }

  close(): Promise<void> {
    return this.#dispatcher.destroy();
  }

  async #follow(start: URL, signal: AbortSignal, checkRedirect?: (target: URL) => void): Promise<Fetched> {
    for (let [url, redirects] = [start, 0]; redirects <= MAX_REDIRECTS; redirects++) {
      await checkReach(this.#policy, url);
      const response = await fetch(url, {
        dispatcher: this.#dispatcher,
        redirect: 'manual',
        signal,
        headers: { 'user-agent': USER_AGENT, accept: 'text/html, */*;q=0.8' },
      });
      const { status, headers, ok } = response;
      const contentType = headers.get('content-type') ?? 'text/html';
      if (ok && isText(contentType)) return { url, status, contentType, body: await readBody(response) };
      await response.body?.cancel();
      const location = status >= 300 && status < 400 ? headers.get('location') : null;
      if (location === null) return { url, status, contentType, body: Buffer.alloc(0) };
      // Headers arrive as Latin-1, and servers put UTF-8 in this one.
      url = new URL(Buffer.from(location, 'latin1').toString(), url);
      if (!isWebUrl(url)) throw new Error('It redirects to an address that is not http or https.');
      checkRedirect?.(url);
    }
    throw new Error(`It redirects more than ${MAX_REDIRECTS} times.`);
  }
}
