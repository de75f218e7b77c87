import type { Bus, Mirror, Store, Unsubscribe } from '@toolbus/bus';
import {
  type Caller,
  type Client,
  limits,
  type Scope,
  type SessionState,
  sessionStates,
} from '@toolbus/contracts';
import { JsonObject } from '@toolbus/protocol';
import { randomId, type Sealer } from '@toolbus/secrets';
import { LRUCache } from 'lru-cache';
import * as z from 'zod';

const Session = z.object({
  id: z.string(),
  revision: z.string(),
  capabilities: z.string(),
  info: z.string().optional(),
  expiresAt: z.number(),
});
export type Session = z.infer<typeof Session>;

/** The token is a header, and servers and proxies limit those to a few kilobytes. */
const MAX_FIELD_LENGTH = 1024;
/** Enough of a token's end to tell it from the others. Hashing the whole would cost more than the rest of `find`. */
const CACHE_KEY_LENGTH = 12;
const SWEEP_MS = 60 * 60 * 1000;

function shortened(object: JsonObject | undefined, essentials: readonly string[]): string | undefined {
  const whole = object?.toString();
  if (whole === undefined || whole.length <= MAX_FIELD_LENGTH) return whole;
  const kept = new JsonObject();
  for (const key of essentials) {
    const value = object?.text(key);
    if (value !== undefined && value.length <= MAX_FIELD_LENGTH / essentials.length) kept.set(key, value);
  }
  return kept.toString();
}

const bindingOf = (caller: Caller, { source = '', profile = '' }: Scope): string =>
  `${caller.id}/${source}/${profile}`;

/** A session is a sealed token, so any transport can serve it. Only what changes after `initialize` is stored. */
export class Sessions {
  readonly #store: Store<SessionState>;
  readonly #states: Mirror<SessionState>;
  readonly #sealer: Sealer;
  readonly #opened = new LRUCache<string, { token: string; session: Session; binding: string }>({
    max: 10_000,
  });
  readonly #watchers = new Map<string, Set<() => void | Promise<void>>>();
  readonly #sweeper = setInterval(() => this.#sweep(), SWEEP_MS).unref();
  readonly #unsubscribe: Unsubscribe;

  static async open(bus: Bus, sealer: Sealer): Promise<Sessions> {
    const store = bus.store(sessionStates);
    return new Sessions(store, await store.mirror(), sealer);
  }

  private constructor(store: Store<SessionState>, states: Mirror<SessionState>, sealer: Sealer) {
    this.#store = store;
    this.#states = states;
    this.#sealer = sealer;
    this.#unsubscribe = states.onChange(async (id) => {
      await Promise.all([...(this.#watchers.get(id) ?? [])].map(async (watcher) => watcher()));
    });
    this.#sweep();
  }

  create(revision: string, params: JsonObject): Session {
    return {
      id: randomId(),
      revision,
      capabilities: shortened(params.object('capabilities'), ['elicitation', 'sampling', 'roots']) ?? '{}',
      info: shortened(params.object('clientInfo'), ['name', 'version']),
      expiresAt: Date.now() + limits.sessionMs,
    };
  }

  tokenOf(session: Session, caller: Caller, scope: Scope): string {
    return this.#sealer.seal(JSON.stringify(session), bindingOf(caller, scope));
  }

  /** Undefined if it is forged, expired, deleted, or for another user or endpoint. */
  find(token: string, caller: Caller, scope: Scope): Session | undefined {
    const binding = bindingOf(caller, scope);
    const key = token.slice(-CACHE_KEY_LENGTH);
    let opened = this.#opened.get(key);
    if (opened?.token !== token) {
      const text = this.#sealer.open(token, binding);
      if (text === undefined) return undefined;
      this.#opened.set(key, (opened = { token, session: Session.parse(JSON.parse(text)), binding }));
    }
    const { session } = opened;
    return opened.binding === binding && session.expiresAt > Date.now() && !this.stateOf(session)?.deleted
      ? session
      : undefined;
  }

  stateOf({ id }: Session): SessionState | undefined {
    return this.#states.values.get(id);
  }

  clientOf(session: Session): Client {
    const { revision, capabilities, info } = session;
    // A legacy client gets log lines without asking.
    return { revision, capabilities, info, logLevel: this.stateOf(session)?.logLevel ?? 'info' };
  }

  async update({ id, expiresAt }: Session, edit: (state: SessionState) => SessionState): Promise<void> {
    await this.#store.change(id, (state) => edit(state ?? { expiresAt, subscriptions: [] }));
  }

  /** For a session that no token refers to. */
  async forget(session: Session): Promise<void> {
    if (this.stateOf(session)) await this.#store.delete(session.id).catch(() => {});
  }

  watch({ id }: Session, watcher: () => void | Promise<void>): Unsubscribe {
    const watchers = this.#watchers.get(id) ?? new Set();
    this.#watchers.set(id, watchers.add(watcher));
    return () => {
      watchers.delete(watcher);
      if (watchers.size === 0) this.#watchers.delete(id);
    };
  }

  close(): void {
    clearInterval(this.#sweeper);
    this.#unsubscribe();
  }

  #sweep(): void {
    for (const [id, { expiresAt }] of this.#states.values) {
      if (expiresAt < Date.now() && !this.#watchers.has(id)) this.#store.delete(id).catch(() => {});
    }
  }
}
