import { backoffMs, pause } from '@toolbus/async';
import { listCredentials, sourceKey, type StoredLogin } from '@toolbus/contracts';
import { randomId } from '@toolbus/secrets';
import { Tokens } from './grant.ts';
import type { Locker, Owner } from './locker.ts';

/** For a holder that is alive and yet never finishes. */
const TAKE_OVER_MS = 30_000;
const LOOK_MS = 50;
const SAVE_ATTEMPTS = 6;

/** Resolves with whether this host is to refresh. If not, the stale tokens have been replaced. */
async function claim(locker: Locker, owner: Owner, stale: StoredLogin): Promise<boolean> {
  const { bus } = locker.shelves;
  const mine = { id: randomId(), replica: bus.replica };
  let seen = { id: '', at: 0 };

  function isFree({ claim: held }: StoredLogin): boolean {
    if (!held || held.replica === bus.replica || !bus.replicas(listCredentials).includes(held.replica))
      return true;
    // By this host's clock, so that the hosts' clocks need not agree.
    if (held.id !== seen.id) seen = { id: held.id, at: performance.now() };
    return performance.now() - seen.at > TAKE_OVER_MS;
  }

  for (; ; await pause(LOOK_MS)) {
    const stored = await locker.change(owner, ({ login }) =>
      login && login.tokens === stale.tokens && isFree(login) ? { login: { ...login, claim: mine } } : {},
    );
    if (!stored?.login || stored.login.tokens !== stale.tokens) return false;
    if (stored.login.claim?.id === mine.id) return true;
  }
}

async function save(
  locker: Locker,
  owner: Owner,
  stale: StoredLogin,
  tokens: string | undefined,
): Promise<void> {
  const isNew = tokens !== undefined && tokens !== stale.tokens;
  // A host that was taken for dead may hold the only tokens that still work, but its failure says nothing of newer ones.
  const applies = (login: StoredLogin | undefined): boolean =>
    login?.id === stale.id && (login.tokens === stale.tokens || (isNew && login.tokens === undefined));
  for (let attempt = 1; ; attempt++) {
    try {
      await locker.change(owner, ({ login }) => (applies(login) ? { login: { id: stale.id, tokens } } : {}));
      return;
    } catch (error) {
      // The old refresh token may be spent, so the new one is worth waiting out a store's election.
      if (attempt === SAVE_ATTEMPTS) throw error;
      await pause(backoffMs(attempt));
    }
  }
}

async function refreshOnce(locker: Locker, owner: Owner, stale: StoredLogin): Promise<void> {
  const { entry } = locker;
  const old = locker.open(owner, 'tokens', Tokens, stale.tokens);
  const { refresh } = await import('./oauth.ts');
  if (!old || entry.type === 'stdio' || !(await claim(locker, owner, stale))) return;
  let tokens = stale.tokens;
  try {
    const fresh = await refresh(entry, old);
    tokens = fresh && locker.seal(owner, 'tokens', fresh);
  } finally {
    await save(locker, owner, stale, tokens);
  }
}

/**
 * Has these tokens replaced, or the login ended, by one host in the cluster: an authorization server that
 * sees a refresh token twice may take it for stolen, and revoke the login.
 */
export function refreshLogin(locker: Locker, owner: Owner, stale: StoredLogin): Promise<void> {
  const { refreshes } = locker.shelves;
  const key = `${sourceKey(locker.entry.name, owner)}/${stale.tokens}`;
  let refreshing = refreshes.get(key);
  if (!refreshing) {
    refreshing = refreshOnce(locker, owner, stale).finally(() => refreshes.delete(key));
    refreshes.set(key, refreshing);
  }
  return refreshing;
}
