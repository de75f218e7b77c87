import { EndlessRequests } from '@toolbus/async';
import type { Service, ServiceDeps } from '@toolbus/bus';
import { createDispatch } from './dispatch.ts';
import { type HttpOptions, serveHttp } from './http/server.ts';
import { LegacyClients } from './legacy/legacy-clients.ts';
import { Sessions } from './legacy/sessions.ts';
import { serveStdio, type StdioOptions } from './stdio.ts';
import type { Transport } from './transport.ts';

export { checkAnonymousAccess, type HttpListener } from './http/server.ts';
export { createSignInToken } from './http/sign-in.ts';

export interface TransportDeps extends ServiceDeps {
  readonly serve: HttpOptions | StdioOptions;
}

export async function startTransport(deps: TransportDeps): Promise<Service> {
  const { bus, log, keyring, serve } = deps;
  const dispatch = createDispatch(bus, log);
  const legacy = new LegacyClients(deps, dispatch, await Sessions.open(bus, keyring.sealer('sessions')));
  const transport: Transport = { bus, log, dispatch, legacy, endless: new EndlessRequests() };
  const front: Service = 'input' in serve ? serveStdio(transport, serve) : await serveHttp(transport, serve);

  return {
    whyNotReady: () => front.whyNotReady?.(),
    async stop() {
      await front.stop(); // First: calls still draining may be waiting for their clients' answers.
      await legacy.close();
    },
  };
}
