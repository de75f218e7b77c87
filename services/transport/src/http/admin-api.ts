import type { IncomingMessage, ServerResponse } from 'node:http';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { aborted } from '@toolbus/async';
import {
  addServer,
  createKey,
  ErrorCode,
  exportServers,
  gatewayEvent,
  getServer,
  getStatus,
  listGroups,
  listKeys,
  listServers,
  patchServer,
  reconnectServer,
  removeServer,
  revokeKey,
  ToolbusError,
  toPublicError,
} from '@toolbus/contracts';
import { checkJson } from '@toolbus/protocol';
import { type Context, Hono } from 'hono';
import type { Transport } from '../transport.ts';
import { readJsonBody } from './body.ts';
import { apiError, statusOf } from './errors.ts';
import type { Reply } from './replies.ts';

interface Env {
  Bindings: HttpBindings;
  Variables: { reply: Reply };
}

const MAX_BODY_BYTES = 256 * 1024;

async function inputOf(context: Context<Env>): Promise<unknown> {
  const text = await readJsonBody(context.env.incoming, MAX_BODY_BYTES);
  checkJson(text);
  return JSON.parse(text);
}

const nameOf = (context: Context<Env>): string => (context.req.param('name') ?? '').normalize('NFC');

export type AdminApi = (request: IncomingMessage, response: ServerResponse, reply: Reply) => Promise<void>;

/** HTTP in front of the registry's requests. The registry validates, so every client gets the same messages. */
export function createAdminApi({ bus, log, endless }: Transport): AdminApi {
  const replies = new WeakMap<object, Reply>();
  const api = new Hono<Env>({ strict: false }).basePath('/api');

  api.use(async (context, next) => {
    const reply = replies.get(context.env.incoming);
    if (!reply?.caller.admin)
      throw new ToolbusError(ErrorCode.Forbidden, "The admin API needs an admin's key.");
    context.set('reply', reply);
    context.env.outgoing.setHeader('cache-control', 'no-store');
    await next();
  });

  api.get('/servers', async (c) => c.json(await bus.request(listServers, {})));
  api.post('/servers', async (c) => c.json(await bus.request(addServer, { input: await inputOf(c) }), 201));
  api.get('/servers/:name', async (c) => c.json(await bus.request(getServer, { name: nameOf(c) })));
  api.patch('/servers/:name', async (c) =>
    c.json(await bus.request(patchServer, { name: nameOf(c), input: await inputOf(c) })),
  );
  api.delete('/servers/:name', (c) =>
    bus.request(removeServer, { name: nameOf(c) }).then(() => c.body(null, 204)),
  );
  api.post('/servers/:name/reconnect', async (c) =>
    c.json(await bus.request(reconnectServer, { name: nameOf(c) }), 202),
  );
  api.get('/export', async (c) =>
    c.json(await bus.request(exportServers, { secrets: c.req.query('secrets') === 'true' })),
  );

  api.get('/plugins', async (c) => c.json(await bus.request(listGroups, {})));

  api.get('/keys', async (c) => c.json(await bus.request(listKeys, {})));
  api.post('/keys', async (c) => c.json(await bus.request(createKey, { input: await inputOf(c) }), 201));
  api.delete('/keys/:id', (c) =>
    bus.request(revokeKey, { id: c.req.param('id') }).then(() => c.body(null, 204)),
  );

  api.get('/status', async (c) => c.json(await bus.request(getStatus, { user: c.var.reply.caller.id })));
  api.get('/events', async (c) => {
    const { reply } = c.var;
    const unsubscribe = bus.subscribe(gatewayEvent, (event) => reply.send(JSON.stringify(event)));
    if (reply.startStream()) await aborted(reply.endlessSignal(endless));
    unsubscribe();
    reply.end();
    return RESPONSE_ALREADY_SENT;
  });

  api.notFound((c) => {
    throw new ToolbusError(ErrorCode.NotFound, `The admin API has no ${c.req.method} ${c.req.path}.`);
  });
  api.onError((thrown) => {
    const error = toPublicError(thrown, log);
    return new Response(apiError(error), {
      status: statusOf(error),
      headers: { 'content-type': 'application/json' },
    });
  });

  const listener = getRequestListener(api.fetch, { overrideGlobalObjects: false });
  return (request, response, reply) => {
    replies.set(request, reply);
    return listener(request, response);
  };
}
