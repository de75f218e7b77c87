import { readFile } from 'node:fs/promises';
import {
  connect,
  credsAuthenticator,
  type NatsConnection,
  nkeyAuthenticator,
  type NodeConnectionOptions,
} from '@nats-io/transport-node';
import { ErrorCode, messageOf, ToolbusError } from '@toolbus/contracts';

export interface NatsAddress {
  /** One server, or the members of a cluster with commas. "tls://" requires TLS. */
  readonly url: string;
  readonly credentialsFile?: string;
  /** PEM files. Each of them requires TLS. */
  readonly tls?: { readonly caFile?: string; readonly certFile?: string; readonly keyFile?: string };
}

const withoutCredentials = (url: string): string => url.replaceAll(/[^/,]*@/g, '');

function parseServers(urls: string): URL[] {
  return urls.split(',').map((item) => {
    const url = item.includes('://') ? item.trim() : `nats://${item.trim()}`;
    if (/^(nats|tls):\/\/./i.test(url) && URL.canParse(url)) return new URL(url);
    throw new ToolbusError(
      ErrorCode.Invalid,
      '--nats must be addresses such as nats://host:4222 or tls://host:4222, with commas. A password in it must be percent-encoded.',
    );
  });
}

const login = (user: string, pass: string): NodeConnectionOptions =>
  pass ? { user, pass } : user ? { token: user } : {};

async function readFlagFile(flag: string, file: string): Promise<string> {
  try {
    return (await readFile(file, 'utf8')).replaceAll('\r\n', '\n').trim();
  } catch (error) {
    throw new ToolbusError(ErrorCode.Invalid, `The file of ${flag} cannot be read (${messageOf(error)}).`);
  }
}

async function readCredentials(file: string): Promise<NodeConnectionOptions> {
  const text = await readFlagFile('--nats-credentials', file);
  if (text.includes('BEGIN NATS USER JWT'))
    return { authenticator: credsAuthenticator(Buffer.from(`${text}\n`)) };
  if (/^SU[A-Z2-7]{56}$/.test(text)) return { authenticator: nkeyAuthenticator(Buffer.from(text)) };
  const [, user, pass = ''] = /^([^:\r\n]+)(?::(.+))?$/.exec(text) ?? [];
  if (user !== undefined) return login(user, pass);
  throw new ToolbusError(
    ErrorCode.Invalid,
    `${file} holds no NATS credentials. Give a .creds file, or one line: an NKey seed, "user:password" or a token.`,
  );
}

async function readTls({ tls = {} }: NatsAddress, servers: readonly URL[]): Promise<NodeConnectionOptions> {
  const ca = tls.caFile && (await readFlagFile('--nats-ca', tls.caFile));
  const cert = tls.certFile && (await readFlagFile('--nats-cert', tls.certFile));
  const key = tls.keyFile && (await readFlagFile('--nats-key', tls.keyFile));
  if (!cert !== !key) throw new ToolbusError(ErrorCode.Invalid, '--nats-cert and --nats-key go together.');
  return ca || cert || servers.some(({ protocol }) => protocol === 'tls:') ? { tls: { ca, cert, key } } : {};
}

/** Once made, the connection is made again for ever, to any member of the cluster. */
export async function connectTo(address: NatsAddress): Promise<NatsConnection> {
  const servers = parseServers(address.url);
  const { username = '', password = '' } = servers.find((server) => server.username) ?? {};
  const options: NodeConnectionOptions = {
    servers: servers.map(({ host }) => host),
    ...(address.credentialsFile === undefined
      ? login(decodeURIComponent(username), decodeURIComponent(password))
      : await readCredentials(address.credentialsFile)),
    ...(await readTls(address, servers)),
    name: 'toolbus',
    timeout: 5000,
    maxReconnectAttempts: -1,
    reconnectTimeWait: 250,
    reconnectJitterTLS: 250,
    ignoreAuthErrorAbort: true,
    // A server that has frozen or lost power closes no socket.
    pingInterval: 1000,
    maxPingOut: 3,
    noAsyncTraces: true,
  };
  try {
    return await connect(options);
  } catch (error) {
    const cause = messageOf(error);
    const remedy = /authoriz|authentic|credentials/i.test(cause)
      ? 'Check --nats-credentials'
      : /tls|ssl|certificate/i.test(cause)
        ? 'Check --nats-ca and --nats-cert, and that the server has TLS'
        : 'Start it with "nats-server -js", or correct --nats';
    throw new ToolbusError(
      ErrorCode.Unavailable,
      `NATS at ${withoutCredentials(address.url)} could not be reached (${cause.trim()}). ${remedy}.`,
    );
  }
}
