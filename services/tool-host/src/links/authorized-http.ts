import { HttpClient, type HttpRequest, type HttpResponse } from '@toolbus/protocol/http-client';
import type { Lent, Loan } from '../credentials/loan.ts';
import { LinkError } from './link.ts';

const withToken = (request: HttpRequest, lent: Lent | undefined): HttpRequest =>
  lent
    ? { ...request, headers: { ...request.headers, authorization: `Bearer ${lent.tokens.access}` } }
    : request;

/** Sends each request with the login's token. A 401 means that it did not run, so it is sent once more after a refresh. */
export class AuthorizedHttp extends HttpClient {
  readonly #loan: Loan;

  constructor(url: string, headers: Record<string, string>, loan: Loan) {
    super(url, headers);
    this.#loan = loan;
  }

  override async send(request: HttpRequest, to?: URL): Promise<HttpResponse> {
    const lent = await this.#loan.tokens();
    let response = await super.send(withToken(request, lent), to);
    // A server may decline the optional stream with a 401, which must not end a login that cannot be refreshed.
    if (response.status === 401 && lent && (request.method === 'POST' || lent.tokens.refresh !== undefined)) {
      await response.text();
      response = await super.send(withToken(request, await this.#loan.renew(lent)), to);
    }
    if (response.status !== 401 && response.status !== 403) return response;

    const challenge = response.header('www-authenticate') ?? '';
    const lacksScope =
      response.status === 403 && lent !== undefined && challenge.includes('insufficient_scope');
    if (response.status === 401 || lacksScope) await this.#loan.noteChallenge(challenge);
    if (!lacksScope) return response;
    await response.text();
    throw new LinkError('its login lacks a scope. Run "toolbus servers login" again', 'needs-scope');
  }
}
