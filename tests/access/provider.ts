import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { Provider } from 'oidc-provider';
import { listen } from '../servers/fixtures/listen.ts';

const REDIRECT = 'http://127.0.0.1/callback';

async function newKey(kid) {
  const { privateKey } = await generateKeyPair('RS256', { extractable: true });
  return { kid, privateKey, jwk: { ...(await exportJWK(privateKey)), kid, alg: 'RS256' } };
}

/** A real OIDC provider on loopback, whose users are all in the group "staff". */
export async function startProvider() {
  let handle;
  let key;
  const server = await listen((request, response) => handle(request, response));
  const issuer = server.origin;

  async function rotate() {
    key = await newKey(crypto.randomUUID());
    handle = new Provider(issuer, {
      jwks: { keys: [key.jwk] },
      cookies: { keys: ['for-tests'] },
      scopes: ['openid', 'offline_access', 'tools'],
      findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
      extraTokenClaims: (_, { accountId }) => ({ groups: ['staff'], email: `${accountId}@example.com` }),
      features: {
        registration: { enabled: true },
        resourceIndicators: {
          enabled: true,
          getResourceServerInfo: (_, audience) => ({ audience, scope: 'tools', accessTokenFormat: 'jwt' }),
        },
      },
    }).callback();
  }
  await rotate();

  /** Signs with the provider's own key, for tokens that it would not issue. */
  const sign = (claims, signer = key) =>
    new SignJWT({
      iss: issuer,
      sub: 'ana',
      groups: ['staff'],
      exp: Math.floor(Date.now() / 1000) + 600,
      ...claims,
    })
      .setProtectedHeader({ alg: 'RS256', kid: signer.kid })
      .sign(signer.privateKey);

  return { ...server, issuer, rotate, sign, forge: async (claims) => sign(claims, await newKey(key.kid)) };
}

/** Goes through the provider's login and consent pages as a browser would, and returns the callback's query. */
async function signInAt(start, login) {
  const cookies = new Map();
  let [url, body]: any = [start, undefined];
  while (!url.href.startsWith(REDIRECT)) {
    const headers = { cookie: [...cookies.values()].join('; ') };
    const response = await fetch(url, { redirect: 'manual', headers, ...(body && { method: 'POST', body }) });
    for (const cookie of response.headers.getSetCookie())
      cookies.set(cookie.split('=')[0], cookie.split(';')[0]);
    const [page, location] = [await response.text(), response.headers.get('location')];
    const prompt = /name="prompt" value="(\w+)"/.exec(page)?.[1];
    if (!location && !prompt) throw new Error(`The provider answered: ${page}`);
    [url, body] = location
      ? [new URL(location, url), undefined]
      : [url, new URLSearchParams({ prompt, login, password: 'any' })];
  }
  return url.searchParams;
}

/** What an application gives the SDK's client to hold its sign-in. */
export function signInStore(login) {
  const held: any = {};
  return {
    held,
    redirectUrl: REDIRECT,
    clientMetadata: { redirect_uris: [REDIRECT], token_endpoint_auth_method: 'none' },
    clientInformation: () => held.client,
    saveClientInformation: (client) => void (held.client = client),
    tokens: () => held.tokens,
    saveTokens: (tokens) => void (held.tokens = tokens),
    codeVerifier: () => held.verifier,
    saveCodeVerifier: (verifier) => void (held.verifier = verifier),
    discoveryState: () => held.discovery,
    saveDiscoveryState: (state) => void (held.discovery = state),
    redirectToAuthorization: async (url) => void (held.callback = await signInAt(url, login)),
  };
}
