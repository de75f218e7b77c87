import * as z from 'zod';
import { Caller } from './callers.ts';
import { defineEvent, defineRequest, toToken } from './define.ts';
import { Payload } from './payload.ts';

const JsonText = z.string();

export const LogLevel = z.enum([
  'debug',
  'info',
  'notice',
  'warning',
  'error',
  'critical',
  'alert',
  'emergency',
]);
export type LogLevel = z.infer<typeof LogLevel>;

export const Client = z.object({
  revision: z.string(),
  capabilities: JsonText,
  info: JsonText.optional(),
  logLevel: LogLevel.optional(),
});
export type Client = z.infer<typeof Client>;

/** What an endpoint narrows the catalog to. `/mcp` has neither. */
export const Scope = z.object({ source: z.string().optional(), profile: z.string().optional() });
export type Scope = z.infer<typeof Scope>;

/** A stateless request, with the fields that we route on lifted out of its params. */
export const Call = z.object({
  caller: Caller,
  client: Client,
  method: z.string(),
  /** The `name` of a tool or prompt, or the `uri` of a resource. */
  target: z.string().optional(),
  /** The id in every service's log, and while tracing is on, the span of the hop before. */
  trace: z.object({ requestId: z.string(), parent: z.string().optional() }).optional(),
  wantsProgress: z.boolean().optional(),
  requestState: z.string().optional(),
  /** Errors with which a legacy client met questions, by key. Modern MCP has no place for them. */
  failedInputs: z.record(z.string(), JsonText).optional(),
  /** The client gave up while it was being asked a question: drop what `requestState` stands for. */
  abandoned: z.boolean().optional(),
  /** `Mcp-Param-*` headers by lower-case suffix: as received on the way in, as to be sent on the way out. */
  paramHeaders: z.record(z.string(), z.string()).optional(),
  /** The rest of `_meta`. */
  meta: JsonText.optional(),
  /** The rest of the params. */
  body: Payload,
});
export type Call = z.infer<typeof Call>;

/** A response, with the fields that differ between eras lifted out. */
export const Outcome = z.object({
  type: z.enum(['complete', 'input_required', 'error']),
  requestState: z.string().optional(),
  /** The replica that holds a parked call, and so must get the repeat. */
  parkedOn: z.string().optional(),
  /** The result has `isError` set. */
  isError: z.boolean().optional(),
  /** Set on results that modern clients may cache. */
  ttlMs: z.number().optional(),
  /** Of a large list. If it is the call's `heldDigest`, the body is left empty. */
  digest: z.string().optional(),
  /** An error of ours that clients of some revisions expect in another form. */
  fault: z.enum(['invalid-arguments', 'resource-not-found']).optional(),
  /** How the server names itself. Only the clients of its own endpoint are told. */
  serverInfo: JsonText.optional(),
  /** The rest of `_meta`. */
  meta: JsonText.optional(),
  /** The rest of the result, or the error object. */
  body: Payload,
});
export type Outcome = z.infer<typeof Outcome>;

/** A notification that belongs to a call. `body` is its params, without progress token or subscription id. */
export const Update = z.object({ method: z.string(), body: JsonText });
export type Update = z.infer<typeof Update>;

const isExpendable = ({ method }: Update): boolean =>
  method === 'notifications/progress' || method === 'notifications/message';

export const ClientCall = Call.extend({
  scope: Scope,
  /** The `digest` of a list that the transport still holds. */
  heldDigest: z.string().optional(),
});
export type ClientCall = z.infer<typeof ClientCall>;

export const clientCall = defineRequest({
  subject: 'dispatcher.call',
  servedBy: 'dispatcher',
  carriesCalls: {},
  staysLocal: true,
  request: ClientCall,
  reply: Outcome,
  update: Update,
  isExpendable,
});

/** Served by whatever runs the source. Names and URIs are the source's own. */
export const sourceCall = (source: string) =>
  defineRequest({
    subject: `source.${toToken(source)}.call`,
    servedBy: `host of "${source}"`,
    carriesCalls: { source },
    request: Call,
    reply: Outcome,
    update: Update,
    isExpendable,
  });

/** A notification from a user's own instance that belongs to no call. Only legacy clients can be sent one. */
export const sourceNotice = defineEvent({
  subject: 'source.notice',
  event: Update.extend({ source: z.string(), user: z.string() }),
});
