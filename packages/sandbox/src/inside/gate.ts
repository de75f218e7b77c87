// Runs a command in a sandbox that has network grants, with the host's proxy on a port, as programs expect a proxy.
import { spawn } from 'node:child_process';
import { connect, createServer } from 'node:net';
import { constants } from 'node:os';
import { pipeline } from 'node:stream';
import { INSIDE } from './paths.ts';

const [descriptors, command = '', ...args] = process.argv.slice(2);

const server = createServer({ allowHalfOpen: true }, (client) => {
  pipeline(client, connect({ path: INSIDE.egress, allowHalfOpen: true }), client, () => {});
});

server.listen(0, '127.0.0.1', () => {
  const address = server.address();
  const proxy = `http://127.0.0.1:${typeof address === 'object' ? address?.port : ''}`;
  const proxies = {
    HTTP_PROXY: proxy,
    HTTPS_PROXY: proxy,
    http_proxy: proxy,
    https_proxy: proxy,
    NO_PROXY: '',
    no_proxy: '',
  };
  const env = {
    ...process.env,
    ...proxies,
    NODE_OPTIONS: `--require ${INSIDE.tunnel} ${process.env.NODE_OPTIONS ?? ''}`,
  };
  const stdio = Array.from({ length: Number(descriptors) }, (_, descriptor) => descriptor);
  spawn(command, args, { env, stdio }).on('exit', (code, signal) =>
    process.exit(signal ? 128 + constants.signals[signal] : code),
  );
});

// The command gets it too, and we end when it does.
process.on('SIGTERM', () => {});
