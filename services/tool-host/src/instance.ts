import { backoffMs, type Signal, unlessAborted, within } from '@toolbus/async';
import type { HandlerContext } from '@toolbus/bus';
import {
  type Call,
  ErrorCode,
  type InstanceStatus,
  type Listing,
  messageOf,
  type Outcome,
  type Status,
  ToolbusError,
  type Update,
} from '@toolbus/contracts';
import { failure } from '@toolbus/protocol';
import type { EraMemory } from './connections/handshake.ts';
import { openSession } from './connections/open-session.ts';
import type { Session } from './connections/session.ts';
import type { Host } from './host.ts';
import { LinkError } from './links/link.ts';
import { type Evictable, HostFull } from './processes/process-budget.ts';
import type { SourceSpec } from './source-spec.ts';
import { StderrTail } from './stderr-tail.ts';

const transitions: Record<Status, readonly Status[]> = {
  pending: ['connected', 'failed', 'needs-auth'],
  connected: ['failed'],
  failed: ['pending'],
  'needs-auth': ['pending'],
};

const asksForCredentials = ({ fault }: LinkError): boolean =>
  fault === 'unauthorized' || fault === 'needs-scope';

/** A connection that lasted this long starts the backoff afresh when it drops. */
const STABLE_MS = 10_000;
const HEALTH_CHECK_MS = 10_000;

/** The call did not run, and will not until someone gives credentials. */
export class NeedsCredentials extends Error {}

export interface InstanceOptions {
  readonly spec: SourceSpec;
  readonly host: Host;
  readonly memory: EraMemory;
  /** A user's own instance starts when it is called. A shared one retries by itself. */
  readonly user?: string;
  /** It does not start before this. */
  readonly after?: Promise<unknown>;
  changed(): void;
  listed(listing: Listing): void;
  notice?(update: Update): void;
}

/** One process or connection of a source, through its failures and restarts. */
export class Instance implements Evictable {
  readonly spec: SourceSpec;
  listing: Listing | undefined;
  hasEverConnected = false;
  readonly #options: InstanceOptions;
  readonly #stderr: StderrTail;
  readonly #stopped = new AbortController();
  #status: InstanceStatus = { status: 'pending' };
  #session: Session | undefined;
  #starting: Promise<void> | undefined;
  #closing: Promise<unknown>;
  #callers = 0;
  #failures = 0;
  #retryAt = 0;
  #timer: NodeJS.Timeout | undefined;
  #lastUsed = performance.now();

  constructor(options: InstanceOptions) {
    this.#options = options;
    const lent = options.spec.credentials?.lend(options.user);
    // A plugin's copy of its files is kept for as long as that very spec is in use.
    this.spec = lent ? { ...options.spec, ...lent } : options.spec;
    this.#closing = options.after ?? Promise.resolve();
    this.#stderr = new StderrTail(this.spec);
  }

  get status(): InstanceStatus {
    return { ...this.#status, stderr: this.#stderr.lines() };
  }

  /** Unlike the status's message, it stays while the instance tries again. */
  get lastFailure(): string | undefined {
    return this.#status.errorMessage ?? this.#status.lastFailure;
  }

  get isConnected(): boolean {
    return this.#session !== undefined;
  }

  /** Counts calls that wait for it to start, and those that wait for a client's answer. */
  get isBusy(): boolean {
    return this.#callers > 0 || (this.#session?.callsUnderWay ?? 0) > 0;
  }

  hasParked(requestState: string): boolean {
    return this.#session?.hasParked(requestState) ?? false;
  }

  get isIdle(): boolean {
    if (this.#starting || this.isBusy) this.#lastUsed = performance.now();
    return performance.now() - this.#lastUsed > this.spec.timeouts.idleSeconds * 1000;
  }

  /** Resolves when the attempt is over, whatever came of it. */
  start(): Promise<void> {
    if (this.#session || this.#stopped.signal.aborted) return Promise.resolve();
    return (this.#starting ??= this.#connect().finally(() => (this.#starting = undefined)));
  }

  /** Waits up to `patienceMs` for an instance that is starting. */
  async call(call: Call, context: HandlerContext<Update>, patienceMs: number): Promise<Outcome> {
    if (!this.#session && this.#callers >= this.#options.host.budget.maxWaitingCalls)
      return this.#refuseToQueue();
    for (let isRetry = false; ; isRetry = true) {
      this.#callers++;
      try {
        const session =
          this.#session?.isClosed === false
            ? this.#session
            : await this.#awaitSession(context.signal, patienceMs, isRetry);
        return await session.call(call, context);
      } catch (error) {
        if (!(error instanceof LinkError)) throw error;
        // The server refused the request unread, so it is safe to repeat it in a new session.
        if (error.fault !== 'session-lost' || isRetry) throw this.#callFailure(error);
      } finally {
        this.#callers--;
        this.#lastUsed = performance.now();
      }
    }
  }

  /** Starts it if need be, and resolves once it has reported its lists. */
  async list(signal: Signal): Promise<void> {
    this.#callers++;
    try {
      const session = await this.#awaitSession(signal, this.spec.timeouts.startSeconds * 1000, true);
      await session.readAllLists();
    } catch (error) {
      throw error instanceof LinkError ? this.#callFailure(error) : error;
    } finally {
      this.#callers--;
    }
  }

  async reconnect(): Promise<void> {
    const cause = new LinkError('it was asked to reconnect');
    this.#failures = 0;
    if (this.#session) this.#lose(this.#session, cause);
    else if (this.#status.status === 'connected') this.#fail(cause, 'stopped');
    await this.start();
  }

  /** The shared instance of a per-user source only reports, so its process can go without changing its status. */
  get isEvictable(): boolean {
    const isOnlyReporting = this.#isShared && this.spec.instances === 'per-user';
    return isOnlyReporting && this.spec.runsProcess && this.isConnected;
  }

  evict(): Promise<unknown> {
    this.#release(new LinkError('it was idle'));
    return this.#closing;
  }

  endListens(): void {
    this.#session?.endListens();
  }

  async stop(cause: string): Promise<void> {
    this.#stopped.abort();
    this.#release(new LinkError(cause));
    await Promise.all([this.#closing, this.#starting]);
  }

  get #isShared(): boolean {
    return this.#options.user === undefined;
  }

  #refuseToQueue(): Outcome {
    const error = new ToolbusError(
      ErrorCode.Unavailable,
      `${this.spec.label} is still starting, and ${this.#callers} calls already wait for it. Try again in a moment, or raise "limits.maxWaitingCalls".`,
    );
    // A throw has another host take the call, which would start a second instance for a user who has one here.
    if (this.#isShared) throw error;
    return failure(error);
  }

  async #awaitSession(signal: Signal, patienceMs: number, isRetry: boolean): Promise<Session> {
    if (this.#session?.isClosed) this.#lose(this.#session, await this.#session.closed);
    const isDue = isRetry || this.#status.status === 'pending' || Date.now() >= this.#retryAt;
    const starting = isDue ? this.start() : this.#starting;
    if (starting) await within(patienceMs, unlessAborted(starting, signal));
    if (this.#session) return this.#session;
    if (this.#status.status === 'needs-auth') throw new NeedsCredentials();
    const message =
      this.#status.errorMessage ?? `${this.spec.label} is still starting. Try again in a moment.`;
    throw new ToolbusError(ErrorCode.Unavailable, message);
  }

  async #connect(): Promise<void> {
    const { spec } = this;
    const { host, user, memory } = this.#options;
    clearTimeout(this.#timer);
    // An instance that was stopped for being idle is still "connected", and stays so unless this fails.
    const { status, errorMessage } = this.#status;
    if (status !== 'connected')
      this.#moveTo({ status: 'pending', lastFailure: status === 'failed' ? errorMessage : undefined });
    const open = (): Promise<Session> => {
      this.#stderr.mark();
      return openSession(
        {
          spec,
          user,
          memory,
          replica: host.bus.replica,
          listed: (listing) => this.#listed(listing),
          notice: (update) =>
            this.#options.notice ? this.#options.notice(update) : this.#stderr.add(update.body),
          stderr: (line) => this.#stderr.add(line),
        },
        this.#stopped.signal,
      );
    };

    try {
      // The old process may still hold a port or a lock that the new one needs.
      await this.#closing;
      const session = await (spec.runsProcess
        ? host.budget.admit(this, user === undefined ? 'background' : 'awaited', open)
        : open());
      this.#adopt(session);
    } catch (error) {
      host.budget.release(this);
      // With no room to look again, what was last seen still stands.
      if (error instanceof HostFull && this.#status.status === 'connected') return;
      this.#fail(error instanceof LinkError ? error : new LinkError(messageOf(error)), 'did not start');
    }
  }

  #adopt(session: Session): void {
    const connectedAt = (this.#lastUsed = performance.now());
    this.#session = session;
    if (this.#stopped.signal.aborted) return this.#release(new LinkError('it was stopped'));
    this.#retryAt = 0;
    this.#moveTo({ status: 'connected', serverInfo: session.serverInfo });
    if (this.#isShared) this.#timer = setInterval(() => void session.checkHealth(), HEALTH_CHECK_MS);
    void session.closed.then((cause) => {
      if (performance.now() - connectedAt > STABLE_MS) this.#failures = 0;
      this.#lose(session, cause);
    });
  }

  #listed(listing: Listing): void {
    this.listing = listing;
    if (!this.#stopped.signal.aborted) this.#options.listed(listing);
  }

  #lose(session: Session, cause: LinkError): void {
    if (this.#session !== session) return;
    this.#release(cause);
    this.#fail(cause, 'stopped');
  }

  #release(cause: LinkError): void {
    clearTimeout(this.#timer);
    if (!this.#session) return;
    this.#closing = this.#session.close(cause);
    this.#session = undefined;
    this.#options.host.budget.release(this);
  }

  #fail(error: LinkError, verb: 'did not start' | 'stopped'): void {
    if (this.#stopped.signal.aborted) return;
    const lastWords =
      verb === 'did not start' && error.fault === 'exited' ? this.#stderr.likelyCause() : undefined;
    const errorMessage = this.spec.redact(
      `${this.spec.label} ${verb}: ${error.message}${lastWords ? `, saying: ${lastWords}` : '.'}`,
    );
    const lacksSecrets =
      this.#isShared && error.fault === 'exited' && this.spec.credentials?.awaitsSecrets === true;
    const needsAuth = (asksForCredentials(error) || lacksSecrets) && this.#status.status === 'pending';
    const delay = backoffMs(this.#failures++);
    // One crash does not keep the next call waiting; only failing to start does.
    this.#retryAt = verb === 'stopped' ? 0 : Date.now() + delay;
    const retriesItself = this.#isShared && !needsAuth;
    if (retriesItself) this.#timer = setTimeout(() => void this.start(), delay);
    if (this.#isShared && needsAuth) this.#retryAt = Infinity;
    const nextRetryAt = retriesItself ? new Date(Date.now() + delay).toISOString() : undefined;
    this.#moveTo({ status: needsAuth ? 'needs-auth' : 'failed', errorMessage, nextRetryAt });
  }

  #moveTo(next: InstanceStatus): void {
    const { status } = this.#status;
    if (status !== next.status && !transitions[status].includes(next.status))
      throw new Error(`${status} cannot lead to ${next.status}`);
    this.#status = next;
    this.hasEverConnected ||= next.status === 'connected';
    this.#options.changed();
  }

  #callFailure(error: LinkError): Error {
    if (asksForCredentials(error)) return new NeedsCredentials();
    const { message, fault } = error;
    const { label } = this.spec;
    const didNotRun = fault !== undefined && fault !== 'exited';
    return didNotRun
      ? new ToolbusError(
          ErrorCode.Unavailable,
          this.spec.redact(`${label} did not take the call: ${message}.`),
        )
      : new ToolbusError(
          ErrorCode.OutcomeUnknown,
          this.spec.redact(`${label} failed during the call: ${message}. The call was not repeated.`),
        );
  }
}
