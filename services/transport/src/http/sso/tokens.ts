import { isDeepStrictEqual } from 'node:util';
import type { Bus, Logger } from '@toolbus/bus';
import {
  type Caller,
  ErrorCode,
  messageOf,
  type SsoSettings,
  ssoUsers,
  ToolbusError,
} from '@toolbus/contracts';
import { LRUCache } from 'lru-cache';
import { CredentialRefused, type Identity } from '../identity.ts';
import { callerOf, type Claims } from './claims.ts';
import { audiencesAt } from './resource.ts';
import type { Verifier } from './verifier.ts';

/** After this a token is checked again, so that one whose signing key was withdrawn stops working. */
const VERIFIED_MS = 5 * 60_000;

interface Verified {
  readonly claims: Claims;
  /** What the claims came to when they were last used. */
  last?: { sso: SsoSettings; path: string; identity: Identity };
}

/** Access tokens of the sign-on provider. Each is verified once, so that a call costs no signature check. */
export class Tokens {
  readonly #bus: Bus;
  readonly #log: Logger;
  readonly #settings: () => SsoSettings | undefined;
  #verified: LRUCache<string, Verified> | undefined;
  #verifier: { issuer: string; verify: Promise<Verifier> } | undefined;

  constructor(bus: Bus, log: Logger, settings: () => SsoSettings | undefined) {
    this.#bus = bus;
    this.#log = log;
    this.#settings = settings;
  }

  identify(sso: SsoSettings, token: string, hash: string, path: string): Identity | Promise<Identity> {
    const verified = this.#verified?.get(hash);
    const isFresh = verified?.claims.iss === sso.issuer && verified.claims.exp * 1000 > Date.now();
    if (!isFresh) return this.#verify(sso.issuer, token, hash, path);
    if (verified.last?.sso !== sso || verified.last.path !== path)
      verified.last = { sso, path, identity: this.#identityOf(verified.claims, path) };
    return verified.last.identity;
  }

  async #verify(issuer: string, token: string, hash: string, path: string): Promise<Identity> {
    if (this.#verifier?.issuer !== issuer) {
      const verify = import('./verifier.ts').then(({ createVerifier }) => createVerifier(issuer));
      this.#verifier = { issuer, verify };
    }
    const claims = await (await this.#verifier.verify)(token);
    (this.#verified ??= new LRUCache({ max: 10_000, ttl: VERIFIED_MS })).set(hash, { claims });
    const identity = this.#identityOf(claims, path);
    const { caller } = identity;
    // Only for the list of users, so the request does not wait for it.
    this.#bus
      .store(ssoUsers)
      .change(caller.id, () => caller)
      .catch((error: unknown) => this.#log.warn({ cause: messageOf(error) }, 'a sign-in was not noted'));
    return identity;
  }

  #identityOf(claims: Claims, path: string): Identity {
    const caller = this.#judge(claims, path);
    if (caller instanceof ToolbusError) throw caller;
    return {
      caller,
      expiresAt: claims.exp * 1000,
      isRevoked: () => !isDeepStrictEqual(this.#judge(claims, path), caller),
    };
  }

  /** Under the settings of this moment. */
  #judge(claims: Claims, path: string): Caller | ToolbusError {
    const sso = this.#settings();
    if (sso?.issuer !== claims.iss || !audiencesAt(sso, path).some((each) => claims.aud.includes(each))) {
      return new ToolbusError(
        ErrorCode.Unauthorized,
        'This token was issued for something else: its "aud" does not name this endpoint. Sign in again.',
      );
    }
    const caller = callerOf(sso, claims);
    if (caller.profiles.length > 0) return caller;
    const message = `You are signed in, but your "${sso.claim}" claim maps to no profile. Ask an admin for access.`;
    return new CredentialRefused(ErrorCode.Forbidden, message, caller);
  }
}
