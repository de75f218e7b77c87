import type { IncomingMessage, ServerResponse } from 'node:http';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { aborted } from '@toolbus/async';
import type { AuditWriter } from '@toolbus/audit';
import { ErrorCode, ToolbusError, toPublicError, validate } from '@toolbus/contracts';
import { checkJson } from '@toolbus/protocol';
import { type Context, Hono } from 'hono';
import type { Transport } from '../transport.ts';
import { auditRequest } from './api/audited.ts';
import { PATH_PARAMETER, type Route, type RouteRequest, type StreamRoute } from './api/route.ts';
import { routes } from './api/routes.ts';
import { readJsonBody } from './body.ts';
import { apiError, statusOf } from './errors.ts';
import type { Reply } from './replies.ts';

type ApiContext = Context<{ Bindings: HttpBindings & { reply: Reply } }>;

const MAX_BODY_BYTES = 256 * 1024;

async function inputOf(request: IncomingMessage): Promise<unknown> {
  const text = await readJsonBody(request, MAX_BODY_BYTES);
  checkJson(text);
  return JSON.parse(text.toString());
}

export type AdminApi = (request: IncomingMessage, response: ServerResponse, reply: Reply) => Promise<void>;

/** Serves the table of routes. */
export function createAdminApi({ bus, log, endless }: Transport, audit: AuditWriter): AdminApi {
  async function admit(route: Route, { env, req }: ApiContext): Promise<RouteRequest<unknown>> {
    const { caller } = env.reply;
    if (route.access === 'admin' && !caller.admin)
      throw new ToolbusError(ErrorCode.Forbidden, "This part of the API needs an admin's key.");
    return {
      bus,
      caller,
      query: route.query && validate(route.query, req.query(), 'Invalid query'),
      input: route.body && (await inputOf(env.incoming)),
      param: (name) => (req.param(name) ?? '').normalize('NFC'),
    };
  }

  async function stream(route: StreamRoute, request: RouteRequest<unknown>, reply: Reply): Promise<Response> {
    const unsubscribe = await route.follow(request, (event) => reply.send(JSON.stringify(event)));
    if (reply.startStream()) await aborted(reply.endlessSignal(endless));
    unsubscribe();
    reply.end();
    return RESPONSE_ALREADY_SENT;
  }

  async function answer(route: Route, context: ApiContext): Promise<Response> {
    const { reply } = context.env;
    const record = auditRequest(audit, route, context.req.path, reply);
    try {
      const request = await admit(route, context);
      if ('event' in route) return await stream(route, request, reply);
      const response = await route.handle(request);
      await record.done(route.audited?.(response, request));
      return route.response
        ? Response.json(response, { status: route.status ?? 200 })
        : context.body(null, 204);
    } catch (error) {
      record.failed(error);
      throw error;
    }
  }

  const api = new Hono<{ Bindings: ApiContext['env'] }>({ strict: false }).basePath('/api');
  for (const route of routes)
    api.on(route.method, route.path.replaceAll(PATH_PARAMETER, ':$1'), (context) => answer(route, context));
  api.notFound(({ req }) => {
    throw new ToolbusError(ErrorCode.NotFound, `The admin API has no ${req.method} ${req.path}.`);
  });
  api.onError((thrown) => {
    const error = toPublicError(thrown, log);
    return new Response(apiError(error), {
      status: statusOf(error),
      headers: { 'content-type': 'application/json' },
    });
  });

  return (request, response, reply) => {
    response.setHeader('cache-control', 'no-store');
    const listener = getRequestListener((fetched, env) => api.fetch(fetched, { ...env, reply }), {
      overrideGlobalObjects: false,
    });
    return listener(request, response);
  };
}
