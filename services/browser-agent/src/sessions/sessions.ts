import type { BrowserSession } from '@toolbus/contracts';
import type { Chromium } from '../chromium/chromium.ts';
import { newSessionId, noSuchSession } from './ids.ts';
import type { Session, SessionDeps } from './session.ts';

const REMEMBERED_ENDS = 1000;
const SWEEP_MS = 1000;
const LULL_MS = 50;
const MAX_LULL_WAIT_MS = 3000;

interface Entry {
  readonly user: string;
  readonly title: string;
  /** Absent while it starts. */
  session?: Session;
}

/** The sessions on this agent: who owns them, how many there may be, and when they end. */
export class Sessions {
  readonly #deps: SessionDeps;
  readonly #open = new Map<string, Entry>();
  readonly #ended = new Map<string, { user: string; cause: string }>();
  #chromium: Promise<Chromium> | undefined;
  #sweeper: NodeJS.Timeout | undefined;
  #lastOpenAt = 0;

  constructor(deps: SessionDeps) {
    this.#deps = deps;
  }

  /** The session stays open only if `start` succeeds. */
  async create<Value>(
    user: string,
    title: string,
    start: (session: Session, id: string) => Promise<Value>,
  ): Promise<Value> {
    this.#checkRoom(user);
    const id = newSessionId(this.#deps.replica);
    const entry: Entry = { user, title };
    this.#open.set(id, entry);
    this.#sweeper ??= setInterval(() => this.#closeIdle(), SWEEP_MS);
    try {
      const chromium = await (this.#chromium ??= this.#load());
      const session = (entry.session = await chromium.take());
      session.assign(user);
      session.ended.addEventListener('abort', () => this.#forget(id, user, String(session.ended.reason)));
      const started = await start(session, id);
      this.#prepareSpareInLull(chromium, performance.now() + MAX_LULL_WAIT_MS);
      return started;
    } catch (error) {
      this.#open.delete(id);
      await entry.session?.close('it could not start');
      throw error;
    }
  }

  get(user: string, id: string): Session {
    const entry = this.#open.get(id);
    if (entry?.session && entry.user === user) return entry.session;
    const ended = this.#ended.get(id);
    throw noSuchSession(id, ended?.user === user ? ended.cause : undefined);
  }

  list(owner: string): BrowserSession[] {
    return [...this.#open].flatMap(([id, { user, title, session }]) =>
      user === owner && session ? [{ id, title, url: session.secrets.mask(session.tabs.url) }] : [],
    );
  }

  async closeAll(cause: string): Promise<void> {
    clearInterval(this.#sweeper);
    this.#sweeper = undefined;
    for (const { session } of this.#open.values()) void session?.close(cause);
    await (await this.#chromium)?.stop();
  }

  async #load(): Promise<Chromium> {
    return new (await import('../chromium/chromium.ts')).Chromium(this.#deps);
  }

  /** Making a session slows the calls that run beside it, and callers pause to think. */
  #prepareSpareInLull(chromium: Chromium, deadline: number): void {
    setTimeout(() => {
      const isLull = [...this.#open.values()].every(
        ({ session }) => session && session.idleMs >= LULL_MS / 2,
      );
      if (isLull || performance.now() > deadline) chromium.prepareSpare();
      else this.#prepareSpareInLull(chromium, deadline);
    }, LULL_MS).unref();
  }

  #checkRoom(user: string): void {
    const { maxSessions, maxSessionsPerUser } = this.#deps.settings();
    if ([...this.#open.values()].filter((entry) => entry.user === user).length >= maxSessionsPerUser)
      throw new Error(
        `You have ${maxSessionsPerUser} browser sessions, which is the limit ("browser.maxSessionsPerUser"). Close one with close_browser_session.`,
      );
    if (this.#open.size >= maxSessions)
      throw new Error(
        `All ${maxSessions} browser sessions are in use ("browser.maxSessions"). Try again later.`,
      );
  }

  #forget(id: string, user: string, cause: string): void {
    this.#open.delete(id);
    this.#lastOpenAt = performance.now();
    this.#ended.set(id, { user, cause });
    const [oldest = ''] = this.#ended.keys();
    if (this.#ended.size > REMEMBERED_ENDS) this.#ended.delete(oldest);
  }

  #closeIdle(): void {
    const { idleSeconds } = this.#deps.settings();
    const cause = `it was not used for ${idleSeconds} s ("browser.idleSeconds")`;
    if (this.#open.size > 0) this.#lastOpenAt = performance.now();
    else if (performance.now() - this.#lastOpenAt > idleSeconds * 1000) void this.closeAll(cause);
    for (const { session } of this.#open.values())
      if (session && session.idleMs > idleSeconds * 1000) void session.close(cause);
  }
}
