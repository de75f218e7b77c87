import type { Bus, Unsubscribe } from '@toolbus/bus';
import type { Caller } from '@toolbus/contracts';
import type * as z from 'zod';

export interface RouteRequest<Query> {
  readonly bus: Bus;
  readonly caller: Caller;
  readonly query: Query;
  /** The JSON body, unchecked: the service that acts on it validates it, so every client gets the same messages. */
  readonly input: unknown;
  /** A `{name}` of the path, decoded. */
  readonly param: (name: string) => string;
}

interface Described<Query> {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Below `/api`, as OpenAPI writes it: `/servers/{name}`. */
  readonly path: string;
  /** A "user" route is open to anyone who is signed in, and keeps to what is theirs. */
  readonly access: 'admin' | 'user';
  readonly summary: string;
  readonly query?: z.ZodType<Query>;
  readonly body?: z.ZodType;
}

export interface JsonRoute<Query = unknown, Response = unknown> extends Described<Query> {
  /** Without one, the route answers 204. */
  readonly response?: z.ZodType<Response>;
  readonly status?: 201 | 202;
  /** For a POST that only asks something, and so is not recorded. */
  readonly changesNothing?: true;
  handle(request: RouteRequest<Query>): Response | Promise<Response>;
  /** What the audit log says besides the method and path, and never a secret. A GET is recorded only if it has this. */
  audited?(response: Response, request: RouteRequest<Query>): string | undefined;
}

export interface StreamRoute<Query = unknown, Event = unknown> extends Described<Query> {
  readonly event: z.ZodType<Event>;
  follow(request: RouteRequest<Query>, send: (event: Event) => void): Unsubscribe | Promise<Unsubscribe>;
}

export type Route = JsonRoute | StreamRoute;

export const route = <Query, Response>(declared: JsonRoute<Query, Response>): Route => declared;

/** A route that answers with server-sent events. */
export const streamRoute = <Query, Event>(declared: StreamRoute<Query, Event>): Route => declared;

export const PATH_PARAMETER = /\{(\w+)\}/g;
