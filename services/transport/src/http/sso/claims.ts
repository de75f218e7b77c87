import { type Caller, isRecord, type SsoSettings } from '@toolbus/contracts';
import { digest } from '@toolbus/secrets';

/** Of a token whose signature, issuer and expiry have been checked. */
export interface Claims {
  readonly iss: string;
  readonly sub: string;
  readonly exp: number;
  readonly aud: readonly string[];
  readonly [claim: string]: unknown;
}

const ANY_USER = '*';
const NAME_LENGTH = 100;

function valuesOf(claims: Claims, name: string): string[] {
  // Some providers name their claims with URLs, whose dots are no steps.
  const value =
    claims[name] ??
    name.split('.').reduce<unknown>((at, step) => (isRecord(at) ? at[step] : undefined), claims);
  if (typeof value === 'string') return name === 'scope' || name === 'scp' ? value.split(' ') : [value];
  return Array.isArray(value) ? value.filter((each) => typeof each === 'string') : [];
}

export function callerOf(sso: SsoSettings, claims: Claims): Caller {
  const values = valuesOf(claims, sso.claim);
  const profiles = Object.entries(sso.profiles).flatMap(([value, profile]) =>
    value === ANY_USER || values.includes(value) ? [profile] : [],
  );
  const [name = claims.sub] = ['email', 'preferred_username'].flatMap((claim) => valuesOf(claims, claim));
  return {
    id: `sso-${digest(JSON.stringify([claims.iss, claims.sub])).slice(0, 32)}`,
    name: name.slice(0, NAME_LENGTH),
    profiles: [...new Set(profiles)].toSorted(),
    admin: sso.admins.some((value) => values.includes(value)),
  };
}
