import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AuditWriter } from '@toolbus/audit';
import type { Bus } from '@toolbus/bus';
import {
  createKey,
  ErrorCode,
  FIRST_ADMIN,
  SIGN_IN_MINUTES,
  SIGN_IN_PATH,
  SignInToken,
  signInTokens,
  ToolbusError,
  validate,
} from '@toolbus/contracts';
import { checkJson } from '@toolbus/protocol';
import { digest, randomSecret } from '@toolbus/secrets';
import { readJsonBody } from './body.ts';
import { sendJson } from './errors.ts';

const SESSION_MS = 12 * 3_600_000;
const MAX_BODY_BYTES = 1024;

/** For a link that signs one browser in as the first admin, at any transport. */
export async function createSignInToken(bus: Bus): Promise<string> {
  const token = randomSecret();
  const expiresAt = Date.now() + SIGN_IN_MINUTES * 60_000;
  await bus.store(signInTokens).change(digest(token), () => ({ expiresAt }));
  return token;
}

/** By compare-and-set, so that of several who race for one token, one gets it. */
async function spend(bus: Bus, token: string): Promise<boolean> {
  let isValid = false;
  await bus.store(signInTokens).change(digest(token), (stored) => {
    isValid = stored !== undefined && stored.expiresAt > Date.now();
    return undefined;
  });
  return isValid;
}

/** Trades a link's token for a key that expires, and that can be listed and revoked like any other. */
export async function signIn(
  bus: Bus,
  audit: AuditWriter,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (request.method !== 'POST') throw new ToolbusError(ErrorCode.MethodNotAllowed, 'Sign in with POST.');
  const body = await readJsonBody(request, MAX_BODY_BYTES);
  checkJson(body);
  const { token } = validate(SignInToken, JSON.parse(body.toString()), 'Invalid sign-in');
  if (bus.replicas(createKey).length === 0)
    throw new ToolbusError(ErrorCode.Unavailable, 'No config-registry is running yet. Open the link again.');
  if (!(await spend(bus, token))) {
    throw new ToolbusError(
      ErrorCode.Unauthorized,
      'This link has been used, or has expired. Get a new one with "toolbus connect console".',
    );
  }
  const { name: user, id: userId } = FIRST_ADMIN;
  const expiresAt = new Date(Date.now() + SESSION_MS).toISOString();
  const created = await bus.request(createKey, { input: { user, admin: true, expiresAt } });
  const detail = `made admin key ${created.id} for a one-time link`;
  await audit.recordChanges([
    {
      at: Date.now(),
      type: 'sign-in',
      user,
      userId,
      method: 'POST',
      target: SIGN_IN_PATH,
      outcome: 'ok',
      detail,
    },
  ]);
  sendJson(response, 201, JSON.stringify(created), { 'cache-control': 'no-store' });
}
