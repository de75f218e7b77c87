import { once } from 'node:events';
import type { RequestListener, Server, ServerResponse } from 'node:http';
import { ErrorCode, hasCode, messageOf, ToolbusError } from '@toolbus/contracts';
import type { HttpListener } from '@toolbus/transport';
import { answerProbe, sendStatus } from './probes.ts';

// On Node 24 an `import` would load `fetch` too, which is a fifteenth of a launch.
export const { createServer } = process.getBuiltinModule('node:http');

const MAX_HELD = 1024;
const HOLD_MS = 10_000;

/** Returns the URL at which this machine reaches the server. */
export async function listen(server: Server, host: string, port: number, flag: string): Promise<string> {
  try {
    await once(server.listen({ host, port, backlog: 4096 }), 'listening');
  } catch (error) {
    const message = hasCode(error, 'EADDRINUSE')
      ? `Port ${port} on ${host} is already in use. Stop what is using it, or pick another with ${flag}.`
      : `Cannot listen on ${host}:${port} (${messageOf(error)}). Check --host and ${flag}.`;
    throw new ToolbusError(ErrorCode.Invalid, message);
  }
  const address = server.address();
  const reachable =
    host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host.includes(':') ? `[${host}]` : host;
  return `http://${reachable}:${typeof address === 'object' ? address?.port : port}`;
}

/** Takes the gateway's port before anything starts, and holds early requests until the transport is there. */
export async function openListener(host: string, port: number): Promise<HttpListener> {
  const held = new Map<ServerResponse, NodeJS.Timeout>();
  const release = (response: ServerResponse): void => {
    clearTimeout(held.get(response));
    held.delete(response);
  };
  const refuse = (response: ServerResponse): void => {
    release(response);
    sendStatus(response, 503, 'starting');
  };
  const hold: RequestListener = (request, response) => {
    if (answerProbe(request, response, () => 'starting')) return;
    if (held.size >= MAX_HELD) return refuse(response);
    held.set(response, setTimeout(refuse, HOLD_MS, response));
    response.on('close', () => release(response));
  };

  const server = createServer(hold);
  return {
    server,
    url: await listen(server, host, port, '--port'),
    serve(handler) {
      server.off('request', hold).on('request', handler);
      for (const response of held.keys()) {
        release(response);
        handler(response.req, response);
      }
    },
  };
}
