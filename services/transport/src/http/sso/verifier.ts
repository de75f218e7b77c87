import { ErrorCode, messageOf, SecureUrl, ToolbusError } from '@toolbus/contracts';
import { createRemoteJWKSet, errors, jwtVerify, type JWTVerifyGetKey } from 'jose';
import * as z from 'zod';
import type { Claims } from './claims.ts';

const FETCH_MS = 5000;
/** Unknown key ids and a provider that is down cause at most one fetch in this time. */
const COOLDOWN_MS = 1000;
const KEYS_MS = 5 * 60_000;

const Provider = z.object({ issuer: z.string(), jwks_uri: SecureUrl });

const Payload = z.looseObject({
  iss: z.string(),
  sub: z.string().min(1),
  exp: z.number(),
  aud: z.union([z.array(z.string()), z.string().transform((audience) => [audience])]),
});

async function discoverKeys(issuer: string): Promise<JWTVerifyGetKey> {
  const url = `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;
  const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(FETCH_MS) });
  const provider = Provider.safeParse(await response.json().catch(() => undefined)).data;
  if (!provider) throw new Error(`${url} answered HTTP ${response.status}, with no https "jwks_uri"`);
  if (provider.issuer !== issuer) throw new Error(`it calls itself "${provider.issuer}"`);
  return createRemoteJWKSet(new URL(provider.jwks_uri), {
    timeoutDuration: FETCH_MS,
    cooldownDuration: COOLDOWN_MS,
    cacheMaxAge: KEYS_MS,
  });
}

const invalid = (cause: string): ToolbusError =>
  new ToolbusError(ErrorCode.Unauthorized, `This token ${cause}. Sign in again.`);

/** In our own words, as jose's can quote parts of the token. */
function refusalFor(error: unknown): ToolbusError {
  if (error instanceof ToolbusError) return error;
  if (error instanceof errors.JWTExpired) return invalid('has expired');
  if (error instanceof errors.JWTClaimValidationFailed)
    return invalid(`has a wrong or missing "${error.claim}"`);
  return invalid('is not signed by the sign-on provider');
}

const isTokenAtFault = (error: unknown): boolean =>
  error instanceof errors.JWKSNoMatchingKey ||
  error instanceof errors.JWKSMultipleMatchingKeys ||
  error instanceof errors.JOSENotSupported;

export type Verifier = (token: string) => Promise<Claims>;

/** Checks signature, issuer and expiry. A key set holds only public keys, so "none" and HMAC never pass. */
export function createVerifier(issuer: string): Verifier {
  let keys: Promise<JWTVerifyGetKey> | undefined;
  let outage: { error: ToolbusError; until: number } | undefined;

  const keyFor: JWTVerifyGetKey = async (header, token) => {
    if (outage && !keys && Date.now() < outage.until) throw outage.error;
    let known: JWTVerifyGetKey | undefined;
    try {
      known = await (keys ??= discoverKeys(issuer));
      return await known(header, token);
    } catch (thrown) {
      if (isTokenAtFault(thrown)) throw thrown;
      if (!known) keys = undefined;
      const message = `The keys of the sign-on provider ${issuer} could not be read (${messageOf(thrown)}). Try again, or check "sso.issuer".`;
      outage = { error: new ToolbusError(ErrorCode.Unavailable, message), until: Date.now() + COOLDOWN_MS };
      throw outage.error;
    }
  };

  return async (token) => {
    try {
      const { payload } = await jwtVerify(token, keyFor, { issuer, requiredClaims: ['exp', 'sub', 'aud'] });
      const claims = Payload.safeParse(payload).data;
      if (!claims) throw invalid('has a malformed "sub" or "aud"');
      return claims;
    } catch (error) {
      throw refusalFor(error);
    }
  };
}
