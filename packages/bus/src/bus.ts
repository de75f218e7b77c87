import type { Signal } from '@toolbus/async';
import type {
  EventContract,
  JournalContract,
  MetricFamily,
  RequestContract,
  StoreContract,
} from '@toolbus/contracts';
import type { Keyring } from '@toolbus/secrets';
import type { Logger } from 'pino';
import type { JournalBatch } from './journal-batch.ts';

export type Unsubscribe = () => void;

export interface RequestOptions<Update> {
  readonly signal?: Signal;
  readonly update?: (update: Update) => void;
  /** Only this replica may take the request. */
  readonly replica?: string;
}

/** Has the shape of `RequestOptions`, so that a handler can pass it on to a request of its own. */
export interface HandlerContext<Update> {
  /** Aborts when the requester cancels or is gone. */
  readonly signal: Signal;
  readonly update: (update: Update) => void;
}

/** Throwing an `Unavailable` error promises that nothing ran, and lets another replica take the request. */
export type Handler<Request, Reply, Update> = (
  request: Request,
  context: HandlerContext<Update>,
) => Reply | Promise<Reply>;

export interface Intake {
  /** Takes no more requests, and waits for those under way, up to the drain time. */
  drain(): Promise<void>;
}

export interface Messaging {
  /** This process, among the replicas on the bus. */
  readonly replica: string;
  readonly connected: boolean;

  /** Runs the request at most once, on the least busy replica. Fails when that replica falls silent. */
  request<Request, Reply, Update>(
    contract: RequestContract<Request, Reply, Update>,
    request: NoInfer<Request>,
    options?: RequestOptions<NoInfer<Update>>,
  ): Promise<Reply>;

  serve<Request, Reply, Update>(
    contract: RequestContract<Request, Reply, Update>,
    handler: Handler<NoInfer<Request>, NoInfer<Reply>, NoInfer<Update>>,
  ): Intake;

  /** The live replicas that serve a contract, least busy first. */
  replicas(contract: { readonly subject: string }): string[];

  /** Fires when a replica comes, goes, or changes what it serves. */
  onReplicasChange(listener: () => void): Unsubscribe;

  /** Reaches every subscriber that is connected now, this replica's too. */
  publish<Event>(contract: EventContract<Event>, event: NoInfer<Event>): void;

  subscribe<Event>(contract: EventContract<Event>, listener: (event: Event) => void): Unsubscribe;

  close(): Promise<void>;
}

export type ChangeListener<Value> = (
  key: string,
  value: Value | undefined,
  previous: Value | undefined,
) => void | Promise<void>;

/** A copy of a store in memory, kept current. */
export interface Mirror<Value> {
  readonly values: ReadonlyMap<string, Value>;
  /** The writer of a change waits for a listener's promise too. */
  onChange(listener: ChangeListener<Value>): Unsubscribe;
}

/** Writes resolve once they are durable and every live mirror has them, for which they wait a second at most. */
export interface Store<Value> {
  get(key: string): Promise<Value | undefined>;
  /** Compare-and-set: `edit` runs again if another replica wrote first. Undefined stands for no value. */
  change<Next extends Value | undefined>(
    key: string,
    edit: (current: Value | undefined) => Next,
  ): Promise<Next>;
  delete(key: string): Promise<void>;
  /** Resolves with the first snapshot. */
  mirror(): Promise<Mirror<Value>>;
}

export interface Retention {
  readonly maxAgeMs: number;
  readonly maxBytes: number;
}

/** Where an entry is in its journal. It never changes. */
export type Position = readonly [block: number, line: number];

/** An append-only log. */
export interface Journal<Entry> {
  /** Resolves once they are durable. After a failure, the same batch may be appended again under the same id. */
  append(batch: JournalBatch<Entry>, batchId: string): Promise<void>;
  /** From the newest entry, or the one at `from`, to the oldest. */
  backwards(from?: Position): AsyncGenerator<{ entry: Entry; position: Position }, void>;
  /** Hears what any replica appends from now on. */
  follow(listener: (entry: Entry) => void): Promise<Unsubscribe>;
  /** Drops the oldest entries that are past either bound. The size stays bounded; for the age, call it now and then. */
  retain(retention: Retention): Promise<void>;
}

export interface Bus extends Messaging {
  journal<Entry>(contract: JournalContract<Entry>): Journal<Entry>;
  store<Value>(contract: StoreContract<Value>): Store<Value>;
}

export interface ServiceDeps {
  readonly bus: Bus;
  readonly log: Logger;
  readonly keyring: Keyring;
}

export interface Service {
  metrics?(): MetricFamily[];
  /** For a service that can be running and still unable to do its job. */
  whyNotReady?(): string | undefined;
  stop(): Promise<void>;
}
