import { coalesced, EndlessRequests, follow, within } from '@toolbus/async';
import type { HandlerContext } from '@toolbus/bus';
import {
  byKind,
  type Call,
  ErrorCode,
  ITEM_KINDS,
  type ItemKind,
  type Listing,
  messageOf,
  type Outcome,
  type Update,
} from '@toolbus/contracts';
import { readError } from '@toolbus/protocol';
import { LinkError } from '../links/link.ts';
import type { SourceSpec } from '../source-spec.ts';
import { Channel } from './channel.ts';
import { type Connection, markMissingResource } from './connection.ts';
import { type EraMemory, shakeHands } from './handshake.ts';
import { readList } from './read-lists.ts';
import { Subscriptions } from './subscriptions.ts';

const PING_TIMEOUT_MS = 5000;

export interface SessionOptions {
  readonly spec: SourceSpec;
  readonly user: string | undefined;
  readonly replica: string;
  readonly memory: EraMemory;
  listed(listing: Listing): void;
  notice(update: Update): void;
  stderr(line: string): void;
}

/** One life of an instance: from opening a link until it closes. */
export class Session {
  readonly #options: SessionOptions;
  readonly #channel: Channel;
  readonly #ended = new AbortController();
  readonly #subscriptions = new Subscriptions();
  readonly #listens = new EndlessRequests();
  readonly #lists = byKind((): Listing['tools'] => []);
  readonly #stale = new Set<ItemKind>(ITEM_KINDS);
  #connection: Connection | undefined;
  #answersPings = false;

  constructor(options: SessionOptions) {
    this.#options = options;
    this.#channel = new Channel(options.spec.label, {
      stderr: (line) => options.stderr(line),
      timedOut: () => void this.checkHealth(options.spec.kind === 'plugin'),
    });
    void this.closed.then(() => {
      this.#ended.abort();
      this.endListens();
    });
  }

  /** Resolves with the cause. */
  get closed(): Promise<LinkError> {
    return this.#channel.whenClosed;
  }

  get isClosed(): boolean {
    return this.#channel.isClosed;
  }

  get serverInfo(): Listing['serverInfo'] {
    return this.#connection?.introduction.serverInfo;
  }

  get callsUnderWay(): number {
    return this.#connection?.callsUnderWay ?? 0;
  }

  hasParked(requestState: string): boolean {
    return this.#connection?.hasParked?.(requestState) ?? false;
  }

  async open(openLink: SourceSpec['links'][number]): Promise<void> {
    const { spec, user, replica, memory } = this.#options;
    await this.#channel.attach(await openLink(this.#channel, user));
    const connection = await shakeHands({
      channel: this.#channel,
      spec,
      replica,
      memory,
      signal: this.#ended.signal,
      // The shared instance of a per-user source gets no calls, and must list what a user's would.
      isPrivate: spec.instances === 'per-user',
      events: {
        listChanged: (kinds) => this.#listChanged(kinds),
        resourceUpdated: (params) => this.#subscriptions.updated(params),
        notice: (update) => this.#options.notice(update),
      },
    });
    this.#connection = connection;
    // Only a server that is known to answer pings can be judged by not answering one.
    connection.ping(this.#ended.signal).then(
      () => (this.#answersPings = true),
      () => {},
    );
  }

  /** Reads the lists that have changed since they were last read. */
  readonly refreshLists = coalesced(async () => {
    const connection = this.#connection;
    const { spec } = this.#options;
    if (!connection || this.#stale.size === 0) return;
    const kinds = spec.listing ? [] : [...this.#stale];
    this.#stale.clear();
    const signal = AbortSignal.timeout(Math.ceil(spec.timeouts.startSeconds * 1000));
    await Promise.all(
      kinds.map(async (kind) => {
        try {
          this.#lists[kind] = await readList(connection, kind, signal);
        } catch (error) {
          // A server whose tools work is of use even if its other lists do not.
          if (kind === 'tools' || this.isClosed) throw error;
          this.#options.stderr(`(${kind} could not be listed: ${messageOf(error)})`);
        }
      }),
    );
    this.#options.listed(spec.listing ?? { ...connection.introduction, ...this.#lists });
  });

  readAllLists(): Promise<void> {
    for (const kind of ITEM_KINDS) this.#stale.add(kind);
    return this.refreshLists();
  }

  async call(call: Call, context: HandlerContext<Update>): Promise<Outcome> {
    const connection = this.#connection;
    if (!connection) throw new LinkError('it is not connected', 'not-sent');
    if (call.method === 'subscriptions/listen') return this.#listen(connection, call.target ?? '', context);
    const outcome = await connection.call(call, context);
    if (outcome.type !== 'error') return outcome;
    if (call.method === 'resources/read') return markMissingResource(outcome);
    const isOurCheck = this.#options.spec.kind === 'plugin' && call.method === 'tools/call';
    return isOurCheck && readError(outcome.body).code === ErrorCode.InvalidParams
      ? { ...outcome, fault: 'invalid-arguments' }
      : outcome;
  }

  /** Closes the link to a server that has hung. One that is busy with a call may rightly be slow, unless `evenIfBusy`. */
  async checkHealth(evenIfBusy = false): Promise<void> {
    const isExcused = (): boolean => !evenIfBusy && this.callsUnderWay > 0;
    if (!this.#connection || !this.#answersPings || isExcused()) return;
    const timeout = evenIfBusy ? PING_TIMEOUT_MS / 5 : PING_TIMEOUT_MS;
    const waiting = new AbortController();
    const answer = await within(
      timeout,
      this.#connection.ping(waiting.signal).catch((error: unknown) => error),
    );
    waiting.abort();
    if (answer instanceof LinkError && !isExcused()) await this.close(answer);
    else if (answer === undefined && !isExcused()) await this.close(new LinkError('it stopped answering'));
  }

  endListens(): void {
    this.#listens.end();
  }

  close(cause: LinkError): Promise<void> {
    return this.#channel.close(cause);
  }

  async #listen(
    connection: Connection,
    uri: string,
    { signal, update }: HandlerContext<Update>,
  ): Promise<Outcome> {
    // A listen that is refused ends without its signal, and must still be forgotten.
    const over = follow(signal);
    try {
      return await this.#subscriptions.listen(connection, uri, this.#listens.add(over.signal), update);
    } finally {
      over.abort();
    }
  }

  #listChanged(kinds: readonly ItemKind[]): void {
    for (const kind of kinds) this.#stale.add(kind);
    this.relist();
  }

  /** In the background. The last good lists stay if it fails. */
  relist(): void {
    this.refreshLists().catch((error: unknown) => {
      if (!this.isClosed) this.#options.stderr(`(its lists could not be read: ${messageOf(error)})`);
    });
  }
}
