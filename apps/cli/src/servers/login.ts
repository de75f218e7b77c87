import { once } from 'node:events';
import { createServer } from 'node:http';
import { deferred, pause } from '@toolbus/async';
import {
  CALLBACK_PATH,
  ChangedCredentials,
  ErrorCode,
  LOGIN_MS,
  messageOf,
  StartedLogin,
  ToolbusError,
} from '@toolbus/contracts';
import * as z from 'zod';
import { AdminClient } from '../admin-client.ts';
import type { LoginOptions } from '../commands/servers.ts';
import { plain, report } from '../output.ts';
import { reportCredentials } from './credentials.ts';
import { credentialsPath, serverPath } from './requests.ts';

const loginPath = (name: string, { team }: LoginOptions): string =>
  `${team ? serverPath(name) : credentialsPath(name)}/login`;

/** The gateway passes the callback on to a port here, as only this command has the key that can finish the login. */
export async function login(name: string, options: LoginOptions): Promise<void> {
  const admin = await AdminClient.find(options);
  const finished = deferred<ChangedCredentials>();
  const over = new AbortController();
  let state: string | null | undefined;

  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? '/', 'http://127.0.0.1');
    if (pathname !== CALLBACK_PATH || searchParams.get('state') !== state)
      return void response.writeHead(404).end();
    state = undefined;
    const finishing = admin.request('POST', '/logins', ChangedCredentials, Object.fromEntries(searchParams));
    void finishing
      .then(({ errorMessage }) => errorMessage ?? `Connected to ${name}. You can close this page.`, messageOf)
      .then((text) =>
        response
          .writeHead(200, { 'content-type': 'text/plain; charset=utf-8', connection: 'close' })
          .end(text),
      )
      .then(() => finishing.then(finished.resolve, finished.reject));
  });
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = z.object({ port: z.number() }).parse(server.address());
    const { url } = await admin.request('POST', loginPath(name, options), StartedLogin, { port });
    state = new URL(url).searchParams.get('state');
    console.error(
      `Open this in a browser on this machine:\n\n  ${plain(url)}\n\nFrom another machine, open /connect on the gateway instead.`,
    );
    const result = await Promise.race([finished.promise, pause(LOGIN_MS, over.signal)]);
    if (!result)
      throw new ToolbusError(
        ErrorCode.TimedOut,
        `The login was not finished within ${LOGIN_MS / 60_000} minutes. Start it again.`,
      );
    reportCredentials(
      options,
      result,
      `Connected ${options.team ? "the team's" : 'your'} account to "${name}".`,
    );
  } finally {
    over.abort();
    // Browsers open spare connections, which would keep the command waiting.
    server.close();
    setTimeout(() => server.closeAllConnections(), 200).unref();
  }
}

export async function logout(name: string, options: LoginOptions): Promise<void> {
  await (await AdminClient.find(options)).request('DELETE', loginPath(name, options), z.undefined());
  report(options, { name, disconnected: true }, [
    plain(`Disconnected ${options.team ? "the team's" : 'your'} account from "${name}".`),
  ]);
}
