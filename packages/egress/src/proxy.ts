import type { lookup, LookupAddress, LookupOptions } from 'node:dns';
import { once } from 'node:events';
import { Agent } from 'node:http';
import type { ListenOptions } from 'node:net';
import { ErrorCode, hasCode, messageOf } from '@toolbus/contracts';
import { RequestError, Server } from 'proxy-chain';
import type { EgressPolicy, Target } from './policy.ts';

export interface EgressProxy {
  /** Undefined on a Unix socket. */
  readonly port: number | undefined;
  close(): Promise<void>;
}

type LookupCallback = (error: null, address: string | LookupAddress[], family?: number) => void;

/** Answers as `dns.lookup` does, with addresses that have already been checked. */
export function pinnedLookup(
  targets: readonly Target[],
): (host: string, options: LookupOptions, callback: LookupCallback) => void {
  return (_, options, callback) =>
    process.nextTick(() =>
      options.all
        ? callback(null, [...targets])
        : callback(null, targets[0]?.address ?? '', targets[0]?.family),
    );
}

// proxy-chain knows its error by the name of the class, which a bundler changes.
const refusal = (message: string, status: number): RequestError =>
  Object.assign(new RequestError(message, status), { name: 'RequestError' });

/** An HTTP proxy, with CONNECT, that reaches only what the policy allows. A refusal is a 403 with the reason. */
export async function startEgressProxy(
  policy: EgressPolicy,
  address: ListenOptions,
  onRefusal?: (reason: string) => void,
  mayUse?: (password: string) => boolean,
): Promise<EgressProxy> {
  // Its own, because a pooled socket skips the look-up.
  const httpAgent = new Agent({ keepAlive: true });
  const proxy = new Server({
    async prepareRequestFunction({ hostname, port, password }) {
      if (mayUse && !mayUse(password ?? '')) throw refusal('This proxy needs a password.', 407);
      try {
        // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- sockets call only this one of its overloads
        return { httpAgent, dnsLookup: pinnedLookup(await policy(hostname, port)) as typeof lookup };
      } catch (error) {
        if (!hasCode(error, ErrorCode.Forbidden)) throw refusal(`${hostname} could not be found.`, 502);
        onRefusal?.(messageOf(error));
        throw refusal(messageOf(error), 403);
      }
    },
  });
  if (address.path !== undefined) {
    // proxy-chain takes a socket with no remote address for one that has already closed.
    proxy.server.prependListener('connection', (socket) =>
      Object.defineProperty(socket, 'remoteAddress', { value: address.path }),
    );
  }
  await once(proxy.server.listen(address), 'listening');
  const bound = proxy.server.address();

  return {
    port: typeof bound === 'object' ? bound?.port : undefined,
    async close() {
      httpAgent.destroy();
      await proxy.close(true);
    },
  };
}
