// The steps of OAuth, on the SDK's client. Loaded on first use.
import {
  auth,
  computeScopeUnion,
  exchangeAuthorization,
  extractWWWAuthenticateParams,
  IssuerMismatchError,
  type OAuthClientProvider,
  type OAuthDiscoveryState,
  OAuthError,
  type OAuthTokens,
  refreshAuthorization,
  validateAuthorizationResponseIssuer,
} from '@modelcontextprotocol/client';
import {
  type AuthorizationResponse,
  CALLBACK_PATH,
  CLIENT_METADATA_PATH,
  isHeaderValue,
  messageOf,
  oauthClientMetadata,
  type RemoteEntry,
  type StoredCredentials,
} from '@toolbus/contracts';
import { expandVariables } from '../variables.ts';
import { Grant, type PendingLogin, type Tokens } from './grant.ts';
import { checkDestination, oauthFetch } from './oauth-fetch.ts';

export { computeScopeUnion };

/** Shorter than the time after which another host takes over a refresh. */
const STEP_MS = 15_000;

/** With these, an authorization server says that trying again is of no use. */
const FINAL = ['invalid_grant', 'unauthorized_client', 'invalid_scope', 'invalid_target', 'access_denied'];

type Challenge = NonNullable<StoredCredentials['challenge']>;

const serverOf = (entry: RemoteEntry): URL => new URL(expandVariables(entry.url));

const fetchFor = (entry: RemoteEntry) => oauthFetch(serverOf(entry), AbortSignal.timeout(STEP_MS));

function givenClient({ oauth }: RemoteEntry): Grant['client'] | undefined {
  if (oauth?.clientId === undefined) return undefined;
  return {
    client_id: expandVariables(oauth.clientId),
    client_secret: oauth.clientSecret && expandVariables(oauth.clientSecret),
  };
}

/** The entry's client is read afresh, so that its secret can be changed without ending logins. */
function tokenRequest(entry: RemoteEntry, { metadata, resource, client }: Grant) {
  const given = givenClient(entry);
  const clientInformation = given?.client_id === client.client_id ? given : client;
  return { metadata, resource, clientInformation, fetchFn: fetchFor(entry) };
}

function toTokens(grant: Grant, { access_token, refresh_token, expires_in }: OAuthTokens): Tokens {
  if (!isHeaderValue(access_token)) throw new Error('its access token cannot be sent in a header');
  const refreshAt = expires_in && expires_in > 0 ? Date.now() + expires_in * 900 : undefined;
  return { grant, access: access_token, refresh: refresh_token, refreshAt };
}

const refusedWith = (code: string): string =>
  `its authorization server answered "${/^\w{1,40}$/.test(code) ? code : 'an error'}"`;

/** Never the authorization server's own words, which can quote the request with its secrets. */
export function causeOf(error: unknown): string {
  if (error instanceof IssuerMismatchError)
    return 'the answer is from another issuer than its authorization server';
  if (error instanceof OAuthError) return refusedWith(error.code);
  if (error instanceof SyntaxError) return 'its authorization server did not answer in JSON';
  return messageOf(error).replaceAll(/\s+/g, ' ').slice(0, 300).replace(/\.$/, '');
}

export function readChallenge(header: string): Challenge {
  const response = new Response(null, { headers: { 'www-authenticate': header } });
  const { resourceMetadataUrl, scope } = extractWWWAuthenticateParams(response);
  return { resourceMetadataUrl: resourceMetadataUrl?.href, scope };
}

/** Finds the authorization server, and becomes its client. */
export async function prepareAuthorization(
  entry: RemoteEntry,
  { gatewayUrl, state, resourceMetadataUrl, scope }: Challenge & { gatewayUrl: string; state: string },
): Promise<Pick<PendingLogin, 'grant' | 'codeVerifier' | 'redirectUri'> & { url: string }> {
  const redirectUri = gatewayUrl + CALLBACK_PATH;
  const given = givenClient(entry);
  const found: { discovery?: OAuthDiscoveryState; resource?: string; codeVerifier?: string; url?: URL } = {};
  let client = given;

  const provider: OAuthClientProvider = {
    redirectUrl: redirectUri,
    clientMetadata: oauthClientMetadata(gatewayUrl),
    sdkLogger: {},
    // Registering comes first, as an authorization server cannot read the document of a gateway on a private network.
    get clientMetadataUrl() {
      const canRegister = found.discovery?.authorizationServerMetadata?.registration_endpoint !== undefined;
      return !canRegister && gatewayUrl.startsWith('https:') ? gatewayUrl + CLIENT_METADATA_PATH : undefined;
    },
    saveDiscoveryState(discovery) {
      found.discovery = discovery;
      const metadata = discovery.authorizationServerMetadata;
      if (metadata && !metadata.code_challenge_methods_supported?.includes('S256'))
        throw new Error('its authorization server does not offer PKCE with S256, which MCP requires');
    },
    state: () => state,
    clientInformation: () => client,
    saveClientInformation: (information) => void (client = information),
    saveResourceUrl: (resource) => void (found.resource = resource),
    saveCodeVerifier: (verifier) => void (found.codeVerifier = verifier),
    codeVerifier: () => found.codeVerifier ?? '',
    redirectToAuthorization: (url) => void (found.url = url),
    tokens: () => undefined,
    saveTokens: () => {},
  };

  try {
    await auth(provider, {
      serverUrl: serverOf(entry),
      resourceMetadataUrl: resourceMetadataUrl === undefined ? undefined : new URL(resourceMetadataUrl),
      scope,
      fetchFn: fetchFor(entry),
    });
  } catch (error) {
    if (!found.discovery || client || !/regist/i.test(messageOf(error))) throw error;
    const cause = found.discovery.authorizationServerMetadata
      ? `Toolbus cannot register with its authorization server. Register ${redirectUri} as a redirect URI there, and give the client as "oauth.clientId"`
      : 'it does not offer OAuth. Put its credentials in "headers", or declare "personalSecrets"';
    throw new Error(cause, { cause: error });
  }

  const { discovery, resource, codeVerifier, url } = found;
  if (!discovery || !codeVerifier || !url) throw new Error('it named no page to log in at');
  checkDestination(url, serverOf(entry));
  const grant = Grant.parse({
    authorizationServerUrl: discovery.authorizationServerUrl,
    metadata: discovery.authorizationServerMetadata,
    resource,
    scope: url.searchParams.get('scope') ?? undefined,
    client: given ? { client_id: given.client_id } : client,
  });
  return { url: url.href, grant, codeVerifier, redirectUri };
}

export async function redeem(
  entry: RemoteEntry,
  { grant, codeVerifier, redirectUri }: PendingLogin,
  { code, iss, error = 'no_code' }: AuthorizationResponse,
): Promise<Tokens> {
  // Also for an error, which must not be believed of another issuer.
  validateAuthorizationResponseIssuer({
    iss,
    expectedIssuer: grant.metadata?.issuer,
    issParameterSupported: grant.metadata?.authorization_response_iss_parameter_supported === true,
  });
  if (code === undefined) throw new Error(refusedWith(error));
  const request = { ...tokenRequest(entry, grant), authorizationCode: code, iss, codeVerifier, redirectUri };
  return toTokens(grant, await exchangeAuthorization(grant.authorizationServerUrl, request));
}

/** Undefined when the login is over. A failure that may pass is thrown. */
export async function refresh(
  entry: RemoteEntry,
  { grant, refresh: refreshToken }: Tokens,
): Promise<Tokens | undefined> {
  if (refreshToken === undefined) return undefined;
  try {
    const request = { ...tokenRequest(entry, grant), refreshToken };
    return toTokens(grant, await refreshAuthorization(grant.authorizationServerUrl, request));
  } catch (error) {
    const code = error instanceof OAuthError ? error.code : '';
    // An admin can mend the entry's own client, but nobody can bring back one that was registered for this login.
    if (FINAL.includes(code) || (code === 'invalid_client' && !givenClient(entry))) return undefined;
    throw new Error(causeOf(error), { cause: error });
  }
}
