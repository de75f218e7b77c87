import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { within } from '@toolbus/async';
import type { Service } from '@toolbus/bus';
import {
  clientCall,
  CURRENT,
  ErrorCode,
  hasCode,
  limits,
  messageOf,
  settings,
  ToolbusError,
  toPublicError,
} from '@toolbus/contracts';
import { errorText, NO_ID } from '@toolbus/protocol';
import type { Transport } from '../transport.ts';
import type { AdminApi } from './admin-api.ts';
import { watchCallers } from './callers.ts';
import { FILES_PATH, sendSavedFile } from './downloads.ts';
import { apiError, sendJson, statusOf } from './errors.ts';
import { createHostCheck, isLoopback } from './host-check.ts';
import { McpEndpoint } from './mcp-endpoint.ts';
import { sendMetrics } from './metrics.ts';
import { parseMcpPath } from './paths.ts';
import { Replies, type Reply } from './replies.ts';
import { SseEndpoint } from './sse-endpoint.ts';

/** Longer than proxies keep their idle connections, so that it is never we who close one under a request. */
const KEEP_ALIVE_MS = 125_000;

export interface HttpOptions {
  readonly host: string;
  readonly port: number;
  readonly allowedHosts: readonly string[];
  /** Opens the MCP endpoints, and never the admin API, to requests without a key. */
  readonly anonymous: boolean;
}

export interface HttpService extends Service {
  readonly url: string;
}

async function listen(server: Server, { host, port }: HttpOptions): Promise<string> {
  try {
    await once(server.listen({ host, port, backlog: 4096 }), 'listening');
  } catch (error) {
    const message = hasCode(error, 'EADDRINUSE')
      ? `Port ${port} on ${host} is already in use. Stop what is using it, or pick another with --port.`
      : `Cannot listen on ${host}:${port} (${messageOf(error)}). Check --host and --port.`;
    throw new ToolbusError(ErrorCode.Invalid, message);
  }
  const address = server.address();
  const reachable =
    host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host.includes(':') ? `[${host}]` : host;
  return `http://${reachable}:${typeof address === 'object' ? address?.port : port}`;
}

const headersByCode = new Map<number, Record<string, string>>([
  [ErrorCode.Unauthorized, { 'www-authenticate': 'Bearer realm="toolbus"' }],
  [ErrorCode.MethodNotAllowed, { allow: 'POST' }],
]);

export async function serveHttp(transport: Transport, options: HttpOptions): Promise<HttpService> {
  const { bus, log } = transport;
  if (options.anonymous && !isLoopback(options.host)) {
    throw new ToolbusError(
      ErrorCode.Invalid,
      `--anonymous works only on a loopback address, and ${options.host} is not one. Drop it, or use keys.`,
    );
  }
  const [callers, config] = await Promise.all([watchCallers(bus), bus.store(settings).mirror()]);
  const checkHost = createHostCheck(options.host, options.allowedHosts);
  const endpoints = { mcp: new McpEndpoint(transport), sse: new SseEndpoint(transport) };
  const replies = new Replies();
  let adminApi: Promise<AdminApi> | undefined;
  let isStopping = false;

  function whyNotReady(): string | undefined {
    if (isStopping) return 'stopping';
    if (!bus.connected) return 'not connected to NATS';
    if (!config.values.has(CURRENT)) return 'waiting for a config-registry';
    return bus.replicas(clientCall).length === 0 ? 'waiting for a dispatcher' : undefined;
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { url = '/', headers } = request;
    const path = url.includes('?') ? url.slice(0, url.indexOf('?')) : url;
    const mcp = parseMcpPath(path);
    let reply: Reply | undefined;
    try {
      if (isStopping) response.setHeader('connection', 'close');
      // Probes come from orchestrators under names that we cannot know, and tell nothing worth stealing.
      if (path === '/healthz' || path === '/readyz') {
        const cause = path === '/readyz' ? whyNotReady() : undefined;
        return sendJson(response, cause ? 503 : 200, JSON.stringify({ status: cause ?? 'ok' }));
      }
      checkHost(headers);
      if (path.startsWith(FILES_PATH)) {
        const owner = callers.identify(headers.authorization, options.anonymous);
        replies.open(request, response, owner, {});
        return await sendSavedFile(bus, owner.caller.id, path, request, response);
      }
      if (!mcp && !path.startsWith('/api/') && path !== '/metrics')
        throw new ToolbusError(ErrorCode.NotFound, 'There is nothing here. The MCP endpoint is /mcp.');
      const identity = callers.identify(headers.authorization, options.anonymous && mcp !== undefined);
      reply = replies.open(request, response, identity, mcp?.scope ?? {});
      if (mcp) return await endpoints[mcp.transport].handle(request, reply);
      if (path === '/metrics') return await sendMetrics(bus, reply);
      adminApi ??= import('./admin-api.ts').then(({ createAdminApi }) => createAdminApi(transport));
      await (
        await adminApi
      )(request, response, reply);
    } catch (thrown) {
      const error = toPublicError(thrown, log);
      const text = mcp ? errorText(reply?.requestId ?? NO_ID, error) : apiError(error);
      if (response.headersSent) reply?.end(text);
      else sendJson(response, statusOf(error), text, headersByCode.get(error.code));
    }
  }

  const server = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS },
    (request, response) => void handle(request, response),
  );
  const url = await listen(server, options);
  const unsubscribe = callers.onRevoked((key) => replies.cutOff(key));

  return {
    url,
    async stop() {
      isStopping = true;
      server.close();
      transport.endless.end();
      await within(limits.drainMs, replies.ended());
      server.closeAllConnections();
      unsubscribe();
      endpoints.mcp.close();
      await endpoints.sse.close();
    },
  };
}
