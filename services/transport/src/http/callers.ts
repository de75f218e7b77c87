import type { IncomingMessage } from 'node:http';
import type { AuditWriter } from '@toolbus/audit';
import type { Bus, Logger, Unsubscribe } from '@toolbus/bus';
import {
  ANONYMOUS,
  CURRENT,
  ErrorCode,
  keys,
  settings,
  type SsoSettings,
  ToolbusError,
} from '@toolbus/contracts';
import { digest } from '@toolbus/secrets';
import { CredentialRefused, type Identity } from './identity.ts';
import { createSignInAudit } from './sign-in-audit.ts';
import { challenge, resourceMetadata } from './sso/resource.ts';
import { Tokens } from './sso/tokens.ts';

export interface Callers {
  /** Asked on every request: a session never stands in for a key. Only a token's first use has to wait. */
  identify(
    authorization: string | undefined,
    path: string,
    mayBeAnonymous: boolean,
  ): Identity | Promise<Identity>;
  /** False only for a key that is given and not stored. */
  knows(authorization: string | undefined): boolean;
  /** The header that tells a client how to sign in, if that is what the error calls for. */
  challengeFor(
    error: ToolbusError,
    request: IncomingMessage,
    path: string,
  ): Record<string, string> | undefined;
  resourceMetadata(path: string): object;
  /** Fires when some identity may have been revoked. */
  onChange(listener: () => void): Unsubscribe;
}

const JWT = /^[\w-]+\.[\w-]+\.[\w-]*$/;

const keyIn = (authorization = ''): string | undefined => /^bearer +(\S+)$/i.exec(authorization)?.[1];

export async function watchCallers(bus: Bus, log: Logger, audit: AuditWriter): Promise<Callers> {
  const [stored, config] = await Promise.all([bus.store(keys).mirror(), bus.store(settings).mirror()]);
  const currentSso = (): SsoSettings | undefined => config.values.get(CURRENT)?.sso;
  const tokens = new Tokens(bus, log, currentSso);
  const auditRefusal = createSignInAudit(audit);

  function holderOf(key: string, path: string): Identity | Promise<Identity> {
    const hash = digest(key);
    const record = stored.values.get(hash);
    if (!record) {
      const sso = currentSso();
      if (sso && JWT.test(key)) return tokens.identify(sso, key, hash, path);
      throw new ToolbusError(
        ErrorCode.Unauthorized,
        'This key is not known, or has been revoked. Ask an admin for a new one.',
      );
    }
    const { caller, expiresAt } = record;
    if (expiresAt !== undefined && expiresAt <= Date.now())
      throw new CredentialRefused(
        ErrorCode.Unauthorized,
        'This key has expired. Ask an admin for a new one.',
        caller,
      );
    return { caller, expiresAt, isRevoked: () => !stored.values.has(hash) };
  }

  function refuse(error: unknown, path: string): never {
    if (error instanceof ToolbusError) auditRefusal(path, error);
    throw error;
  }

  return {
    identify(authorization, path, mayBeAnonymous) {
      if (authorization === undefined && mayBeAnonymous) return { caller: ANONYMOUS };
      const key = keyIn(authorization);
      if (key === undefined)
        throw new ToolbusError(
          ErrorCode.Unauthorized,
          'A key is needed. Send it as "Authorization: Bearer KEY".',
        );
      try {
        const holder = holderOf(key, path);
        return holder instanceof Promise ? holder.catch((error: unknown) => refuse(error, path)) : holder;
      } catch (error) {
        return refuse(error, path);
      }
    },
    knows(authorization) {
      const key = keyIn(authorization);
      return key === undefined || stored.values.has(digest(key));
    },
    challengeFor(error, { headers }, path) {
      const isInvalid = error.code === ErrorCode.Unauthorized;
      if (!isInvalid && !(error instanceof CredentialRefused)) return undefined;
      const cause = isInvalid ? keyIn(headers.authorization) && 'invalid_token' : 'insufficient_scope';
      return { 'www-authenticate': challenge(currentSso(), path, cause) };
    },
    resourceMetadata: (path) => resourceMetadata(currentSso(), path),
    onChange(listener) {
      const subscriptions = [stored.onChange(listener), config.onChange(listener)];
      return () => subscriptions.forEach((unsubscribe) => unsubscribe());
    },
  };
}
