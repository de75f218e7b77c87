// Preloaded into Node programs in a sandbox that has network grants, so that `fetch`, database drivers and anything else
// on `net` reach granted hosts without knowing of a proxy. It enforces nothing: the sandbox has no other way out.
import { errorMonitor, type EventEmitter, once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { createServer, Socket } from 'node:net';
import { type Duplex, pipeline } from 'node:stream';
import { INSIDE } from './paths.ts';

const UNUSED_TUNNEL_MS = 10_000;

/** Opens the way to a host, and resolves with a local port on which one connection will be joined to it. */
async function openTunnel(host: string, port: number): Promise<number | undefined> {
  const path = `${host.includes(':') ? `[${host}]` : host}:${port}`;
  const [response, remote, head] = await new Promise<[IncomingMessage, Duplex, Buffer]>((resolve, reject) => {
    const connecting = request({ socketPath: INSIDE.egress, method: 'CONNECT', path, agent: false });
    connecting
      .on('connect', (...parts) => resolve(parts))
      .on('error', reject)
      .end();
  });
  remote.on('error', () => {});
  if (response.statusCode !== 200) {
    remote.destroy();
    const isRefusal = response.statusCode === 403;
    const message = isRefusal ? `${path} is not in "permissions.network"` : `${path} could not be reached`;
    throw Object.assign(new Error(message), { code: isRefusal ? 'EACCES' : 'ECONNREFUSED' });
  }

  const server = createServer({ allowHalfOpen: true }, (local) => {
    clearTimeout(unused);
    server.close();
    local.write(head);
    // The program's own end of it decides whether the process stays alive.
    for (const socket of [local, remote]) if (socket instanceof Socket) socket.unref();
    pipeline(local, remote, local, () => {});
  });
  const unused = setTimeout(() => server.close(() => remote.destroy()), UNUSED_TUNNEL_MS).unref();
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const address = server.address();
  return typeof address === 'object' ? address?.port : undefined;
}

/** `connect` takes options, a port and a host, a path, or all of these already packed in an array. */
function destinationOf(args: readonly unknown[]): { host: string; port: number } | undefined {
  const [first, second] = args.flat();
  const options: object = typeof first === 'object' && first !== null ? first : { port: first, host: second };
  const port = 'port' in options && !('path' in options && options.path) ? Number(options.port) : Number.NaN;
  const host = 'host' in options && typeof options.host === 'string' ? options.host : 'localhost';
  return Number.isInteger(port) ? { host, port } : undefined;
}

// oxlint-disable-next-line typescript/unbound-method -- always applied to a socket
const connectDirectly = Socket.prototype.connect;

Socket.prototype.connect = function (this: Socket, ...args: unknown[]): Socket {
  const connect = (...given: unknown[]): void => {
    if (!this.destroyed) Reflect.apply(connectDirectly, this, given);
  };
  const destination = destinationOf(args);
  if (!destination) {
    Reflect.apply(connectDirectly, this, args);
    return this;
  }

  // Makes writes wait for the connection.
  Reflect.set(this, 'connecting', true);
  openTunnel(destination.host, destination.port).then(
    (port) =>
      connect(
        { host: '127.0.0.1', port },
        args.flat().find((argument) => typeof argument === 'function'),
      ),
    (error: Error) => {
      if (!/^(localhost|127\.|::1$)/.test(destination.host)) return void this.destroy(error);
      // It may mean a server inside the sandbox.
      (this as EventEmitter).once(
        errorMonitor,
        (failure: Error) => (failure.message += ` (${error.message})`),
      );
      connect(...args);
    },
  );
  return this;
};
