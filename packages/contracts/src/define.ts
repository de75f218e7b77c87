import type { z } from 'zod';

/**
 * A request with one reply and any number of updates before it.
 * A top-level string field named `body` travels beside the rest, never escaped or parsed.
 */
export interface RequestContract<Request, Reply, Update = never> {
  readonly subject: string;
  /** What error messages call a replica that serves it. */
  readonly servedBy: string;
  /** Set where the request is a `Call` and the reply an `Outcome`, for those who watch calls go by. */
  readonly carriesCalls?: { readonly source?: string };
  /** A replica that serves it takes its own requests, as no other could do them better. */
  readonly staysLocal?: boolean;
  readonly request: z.ZodType<Request>;
  readonly reply: z.ZodType<Reply>;
  readonly update?: z.ZodType<Update>;
  /** Whether an update may be dropped when its requester is far behind. */
  isExpendable?(update: Update): boolean;
}

export interface EventContract<Event> {
  readonly subject: string;
  readonly event: z.ZodType<Event>;
}

export interface StoreContract<Value> {
  readonly name: string;
  readonly value: z.ZodType<Value>;
  /** The values describe running processes, so they mean nothing once an embedded gateway has exited. */
  readonly volatile?: boolean;
  /** No value matters for longer than this, so an engine may forget it. */
  readonly maxAgeMs?: number;
}

/** An append-only log. */
export interface JournalContract<Entry> {
  readonly name: string;
  readonly entry: z.ZodType<Entry>;
}

export const defineJournal = <Entry>(contract: JournalContract<Entry>): JournalContract<Entry> => contract;

export const defineRequest = <Request, Reply, Update = never>(
  contract: RequestContract<Request, Reply, Update>,
): RequestContract<Request, Reply, Update> => contract;

export const defineEvent = <Event>(contract: EventContract<Event>): EventContract<Event> => contract;

export const defineStore = <Value>(contract: StoreContract<Value>): StoreContract<Value> => contract;

/** Any text as one token of a subject or a store key. */
export const toToken = (text: string): string => Buffer.from(text).toString('base64url');

export const fromToken = (token: string): string => Buffer.from(token, 'base64url').toString();
