import { isDeepStrictEqual } from 'node:util';
import { messageOf, type StoredLogin } from '@toolbus/contracts';
import { LinkError } from '../links/link.ts';
import { maskerFor } from '../variables.ts';
import { Tokens } from './grant.ts';
import type { Locker, Owner } from './locker.ts';
import { refreshLogin } from './refresh.ts';

/** A server can still quote a token for a while after it was replaced. */
const MASKED_TOKENS = 4;

export interface Lent {
  readonly login: StoredLogin;
  readonly tokens: Tokens;
}

/** The credentials of one instance. It keeps to the login that it began with, so a session never changes accounts. */
export class Loan {
  readonly user: Owner;
  readonly #locker: Locker;
  readonly #secrets: ReadonlyMap<string, string>;
  /** A user's own login goes before the team's, even once it has expired: they must not act as the team unawares. */
  readonly #owner: Owner;
  readonly #loginId: string | undefined;
  #lent: Lent | undefined;
  #used: string[] = [];
  redact: (text: string) => string;

  constructor(locker: Locker, user: Owner) {
    this.user = user;
    this.#locker = locker;
    this.#secrets = locker.secrets(user);
    this.#owner = locker.read(user)?.login ? user : undefined;
    this.#loginId = locker.takesLogins ? locker.read(this.#owner)?.login?.id : undefined;
    this.redact = maskerFor([...this.#secrets.values()]);
  }

  /** For `env` or `headers`, as they are. The shared instance goes without. */
  get secrets(): Record<string, string> {
    const [missing] = this.user === undefined ? [] : this.#locker.missingSecrets(this.user);
    if (missing !== undefined) throw new LinkError(`it needs your own ${missing}`, 'unauthorized');
    return Object.fromEntries(this.#secrets);
  }

  /** Undefined without a login. */
  async tokens(): Promise<Lent | undefined> {
    if (this.#loginId === undefined) return undefined;
    const lent = this.#current();
    const { refresh, refreshAt = Infinity } = lent.tokens;
    if (refresh === undefined || Date.now() < refreshAt) return lent;
    // The old token may yet work, and a refusal of it leads to another try.
    return this.renew(lent).catch(() => this.#current());
  }

  async renew({ login }: Lent): Promise<Lent> {
    await refreshLogin(this.#locker, this.#owner, login).catch((error: unknown) => {
      throw new LinkError(`its login could not be refreshed: ${messageOf(error)}`, 'not-sent');
    });
    return this.#current();
  }

  /** Keeps what a refusal says of where to log in and what to ask for, which the next login needs. */
  async noteChallenge(header: string): Promise<void> {
    const { takesLogins, slots } = this.#locker;
    // Early OAuth servers send no challenge at all, but neither do those that want the header of a personal secret.
    if (!takesLogins || !(header === '' ? slots.length === 0 : /\bbearer\b/i.test(header))) return;
    const { computeScopeUnion, readChallenge } = await import('./oauth.ts');
    const { resourceMetadataUrl, scope } = readChallenge(header);
    const owner = this.#loginId === undefined ? this.user : this.#owner;
    const known = this.#locker.read(owner)?.challenge;
    const challenge = {
      resourceMetadataUrl: resourceMetadataUrl ?? known?.resourceMetadataUrl,
      scope: computeScopeUnion(known?.scope, this.#lent?.tokens.grant.scope, scope),
    };
    if (!known || !isDeepStrictEqual(Object.values(challenge), [known.resourceMetadataUrl, known.scope]))
      await this.#locker.change(owner, () => ({ challenge }));
  }

  #current(): Lent {
    const login = this.#locker.read(this.#owner)?.login;
    if (this.#lent && this.#lent.login.tokens === login?.tokens) return this.#lent;
    const tokens = this.#locker.open(this.#owner, 'tokens', Tokens, login?.tokens);
    if (!login || login.id !== this.#loginId || !tokens)
      throw new LinkError('its login has ended. Run "toolbus servers login"', 'unauthorized');
    this.#used = [tokens.access, ...this.#used].slice(0, MASKED_TOKENS);
    this.redact = maskerFor([...this.#secrets.values(), ...this.#used]);
    return (this.#lent = { login, tokens });
  }
}
