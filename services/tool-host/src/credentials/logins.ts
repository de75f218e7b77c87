import {
  type AuthorizationResponse,
  type Caller,
  ErrorCode,
  LOGIN_MS,
  type RemoteEntry,
  ToolbusError,
} from '@toolbus/contracts';
import { randomId } from '@toolbus/secrets';
import * as z from 'zod';
import { type Grant, issuerOf, PendingLogin } from './grant.ts';
import type { Locker } from './locker.ts';
import type { Vault } from './vault.ts';

/** Sealed, it is OAuth's `state`, and so any replica can take the callback. */
const Ticket = z.object({ name: z.string(), user: z.string(), port: z.number().optional() });

export interface LoginRequest {
  readonly caller: Caller;
  readonly team: boolean;
  readonly gatewayUrl: string;
  readonly port?: number;
}

const unknownLogin = (): ToolbusError =>
  new ToolbusError(
    ErrorCode.NotFound,
    'This login is over: it was finished, replaced or left for too long. Start a new one.',
  );

export function readTicket({ sealer }: Vault, state: string): z.infer<typeof Ticket> {
  const text = sealer.open(state, 'state');
  if (text === undefined) throw unknownLogin();
  return Ticket.parse(JSON.parse(text));
}

function remoteEntry({ entry, takesLogins }: Locker): RemoteEntry {
  if (entry.type !== 'stdio' && takesLogins) return entry;
  const cause = entry.type === 'stdio' ? 'it runs as a process' : 'its entry sets the Authorization header';
  throw new ToolbusError(ErrorCode.Conflict, `Server "${entry.name}" takes no login, as ${cause}.`);
}

async function oauthStep<Value>(
  name: string,
  step: (oauth: typeof import('./oauth.ts')) => Promise<Value>,
): Promise<Value> {
  const oauth = await import('./oauth.ts');
  try {
    return await step(oauth);
  } catch (error) {
    throw new ToolbusError(ErrorCode.Invalid, `The login to "${name}" failed: ${oauth.causeOf(error)}.`);
  }
}

/** A server that came to name another authorization server could otherwise collect the client's secret there. */
async function pinGivenClient(locker: Locker, grant: Grant): Promise<void> {
  const used = { id: grant.client.client_id, issuer: issuerOf(grant) };
  const stored = await locker.change(undefined, ({ givenClient }) =>
    givenClient?.id === used.id ? {} : { givenClient: used },
  );
  const first = stored?.givenClient?.issuer ?? used.issuer;
  if (first !== used.issuer)
    throw new Error(
      `its "oauth.clientId" belongs to ${first}, but it now names ${used.issuer}. Give a client of that one`,
    );
}

/** Resolves with the authorization server's page. A user has one login under way for each server. */
export async function beginLogin(
  locker: Locker,
  { caller, team, gatewayUrl, port }: LoginRequest,
): Promise<string> {
  const entry = remoteEntry(locker);
  const { name } = entry;
  if (!team && entry.instances !== 'per-user') {
    throw new ToolbusError(
      ErrorCode.Conflict,
      `Users share the instances of "${name}", so it takes only the team's login. An admin can start that with --team.`,
    );
  }
  const state = locker.shelves.sealer.seal(JSON.stringify({ name, user: caller.id, port }), 'state');
  const shared = locker.read(undefined)?.challenge;
  const own = locker.read(caller.id)?.challenge;
  const challenge = team ? (shared ?? own) : (own ?? shared);

  const { url, ...prepared } = await oauthStep(name, async ({ prepareAuthorization }) => {
    const authorization = await prepareAuthorization(entry, {
      gatewayUrl,
      state,
      resourceMetadataUrl: challenge?.resourceMetadataUrl ?? shared?.resourceMetadataUrl,
      scope: entry.oauth?.scope ?? challenge?.scope,
    });
    if (entry.oauth?.clientId !== undefined) await pinGivenClient(locker, authorization.grant);
    return authorization;
  });
  const pending: PendingLogin = { ...prepared, state, team, expiresAt: Date.now() + LOGIN_MS };
  await locker.change(caller.id, () => ({ pending: locker.seal(caller.id, 'pending', pending) }));
  return url;
}

/** Takes it out of the store, so that it can be used once. */
async function takePending(locker: Locker, user: string, state: string): Promise<PendingLogin> {
  let taken: PendingLogin | undefined;
  await locker.change(user, (stored) => {
    const pending = locker.open(user, 'pending', PendingLogin, stored.pending);
    taken = pending?.state === state ? pending : undefined;
    return taken ? { pending: undefined } : {};
  });
  if (!taken || taken.expiresAt < Date.now()) throw unknownLogin();
  return taken;
}

/**
 * Only the user who started a login can finish it, and only with the code that their own browser was given.
 * Whoever is lured to another user's login page brings that code back under their own name, and is refused.
 */
export async function completeLogin(
  vault: Vault,
  caller: Caller,
  response: AuthorizationResponse,
): Promise<Locker> {
  const { name, user } = readTicket(vault, response.state);
  const locker = vault.find(name);
  if (!locker) throw unknownLogin();
  // Before the check, so that a code which reached the wrong user is of no use to anyone.
  const pending = await takePending(locker, user, response.state);
  if (user !== caller.id) {
    throw new ToolbusError(
      ErrorCode.Forbidden,
      'Another user started this login, so your account was not connected. Start a login of your own.',
    );
  }
  if (pending.team && !caller.admin)
    throw new ToolbusError(ErrorCode.Forbidden, "Only an admin can finish the team's login.");

  const entry = remoteEntry(locker);
  const tokens = await oauthStep(name, ({ redeem }) => redeem(entry, pending, response));
  const owner = pending.team ? undefined : user;
  const login = { id: randomId(), tokens: locker.seal(owner, 'tokens', tokens) };
  if (!(await locker.change(owner, () => ({ login })))) throw unknownLogin();
  return locker;
}
