import type { IncomingMessage, RequestListener, Server, ServerResponse } from 'node:http';
import { Server as SocketServer } from 'node:net';
import { within } from '@toolbus/async';
import { openAuditWriter } from '@toolbus/audit';
import type { Service } from '@toolbus/bus';
import {
  CURRENT,
  deliverMessage,
  ErrorCode,
  getGatewayUrl,
  limits,
  LOGIN_PATHS,
  settings,
  SIGN_IN_PATH,
  ToolbusError,
  toPublicError,
} from '@toolbus/contracts';
import { errorText, NO_ID } from '@toolbus/protocol';
import type { Transport } from '../transport.ts';
import type { AdminApi } from './admin-api.ts';
import { watchCallers } from './callers.ts';
import type { SendConsoleFile } from './console-files.ts';
import { FILES_PATH, sendSavedFile } from './downloads.ts';
import { apiError, sendJson, statusOf } from './errors.ts';
import { createHostCheck, isLoopback } from './host-check.ts';
import { McpEndpoint } from './mcp-endpoint.ts';
import { sendMetrics } from './metrics.ts';
import { parseMcpPath } from './paths.ts';
import { watchReadiness } from './readiness.ts';
import { Replies, type Reply } from './replies.ts';
import { signIn } from './sign-in.ts';
import { SseEndpoint } from './sse-endpoint.ts';
import { baseOf, METADATA_PATH } from './sso/resource.ts';

/** Longer than proxies keep their idle connections, so that it is never we who close one under a request. */
const KEEP_ALIVE_MS = 125_000;
/** How long a stopping transport keeps idle connections, on which a proxy may be about to send. */
const LINGER_MS = 2000;

/** A port that is already bound. */
export interface HttpListener {
  readonly server: Server;
  readonly url: string;
  serve(handler: RequestListener): void;
}

export interface HttpOptions {
  readonly listener: HttpListener;
  readonly host: string;
  readonly allowedHosts: readonly string[];
  /** Where browsers reach it, if not where it listens. */
  readonly publicUrl?: string;
  /** Opens the MCP endpoints, and never the admin API, to requests without a key. */
  readonly anonymous: boolean;
  /** The built console. */
  readonly consoleFolder: string;
}

export function checkAnonymousAccess(host: string): void {
  if (isLoopback(host)) return;
  throw new ToolbusError(
    ErrorCode.Invalid,
    `--anonymous works only on a loopback address, and ${host} is not one. Drop it, or use keys.`,
  );
}

export async function serveHttp(transport: Transport, options: HttpOptions): Promise<Service> {
  const { bus, log } = transport;
  if (options.anonymous) checkAnonymousAccess(options.host);
  const audit = await openAuditWriter(bus, log);
  const [callers, readiness, config] = await Promise.all([
    watchCallers(bus, log, audit),
    watchReadiness(bus),
    bus.store(settings).mirror(),
  ]);
  const checkHost = createHostCheck(options.host, options.allowedHosts.concat(options.publicUrl ?? []));
  const gatewayUrl = (): string =>
    baseOf({ url: options.publicUrl ?? config.values.get(CURRENT)?.sso?.url ?? options.listener.url });
  const endpoints = { mcp: new McpEndpoint(transport), sse: new SseEndpoint(transport) };
  const replies = new Replies();
  let adminApi: Promise<AdminApi> | undefined;
  let consoleFiles: Promise<SendConsoleFile> | undefined;
  let isStopping = false;

  const whyNotReady = (): string | undefined => (isStopping ? 'stopping' : readiness.whyNotReady());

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
      if (path.startsWith(METADATA_PATH))
        return sendJson(response, 200, JSON.stringify(callers.resourceMetadata(path)));
      if (LOGIN_PATHS.includes(path))
        return await (await import('./connect/pages.ts')).serveLoginPath(bus, gatewayUrl(), url, response);
      if (path.startsWith(FILES_PATH)) {
        const owner = await callers.identify(headers.authorization, path, options.anonymous);
        replies.open(request, response, owner, {});
        return await sendSavedFile(bus, owner.caller, path, request, response);
      }
      if (!mcp && !path.startsWith('/api/') && path !== '/metrics') {
        if (path === SIGN_IN_PATH) return await signIn(bus, audit, request, response);
        consoleFiles ??= import('./console-files.ts').then(({ loadConsole }) =>
          loadConsole(options.consoleFolder),
        );
        return (await consoleFiles)(path, request, response);
      }
      if (!readiness.hasSeenRegistry() && !callers.knows(headers.authorization))
        await readiness.awaitRegistry();
      const found = callers.identify(headers.authorization, path, options.anonymous && mcp !== undefined);
      const identity = found instanceof Promise ? await found : found;
      // Its end has passed unseen, so a reply opened now would never be closed.
      if (response.destroyed) return;
      reply = replies.open(request, response, identity, mcp?.scope ?? {});
      if (mcp && readiness.whyNotReady()) await readiness.awaitServices();
      if (mcp) return await endpoints[mcp.transport].handle(request, reply);
      if (path === '/metrics') return await sendMetrics(bus, reply);
      adminApi ??= import('./admin-api.ts').then(({ createAdminApi }) => createAdminApi(transport, audit));
      await (
        await adminApi
      )(request, response, reply);
    } catch (thrown) {
      const error = toPublicError(thrown, log);
      const text = mcp ? errorText(reply?.requestId ?? NO_ID, error) : apiError(error);
      const advice =
        error.code === ErrorCode.MethodNotAllowed
          ? { allow: 'POST' }
          : callers.challengeFor(error, request, path);
      if (response.headersSent) reply?.end(text);
      else sendJson(response, statusOf(error), text, advice);
    }
  }

  const urlIntake = bus.serve(getGatewayUrl, gatewayUrl);
  const { server } = options.listener;
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  options.listener.serve((request, response) => void handle(request, response));
  const unsubscribe = callers.onChange(() => replies.cutOffRevoked());

  return {
    whyNotReady,
    async stop() {
      isStopping = true;
      // The HTTP server's own close() would drop idle connections at once.
      const disconnected = new Promise((resolve) => SocketServer.prototype.close.call(server, resolve));
      transport.endless.end();
      const deadline = performance.now() + limits.drainMs;
      if (bus.replicas(deliverMessage).length > 1) await within(LINGER_MS, disconnected);
      await within(deadline - performance.now(), replies.ended());
      server.closeAllConnections();
      await urlIntake.drain();
      readiness.close();
      unsubscribe();
      endpoints.mcp.close();
      await endpoints.sse.close();
      await audit.close();
    },
  };
}
