import { CLIENT_APPS, KEY_PLACEHOLDER, type McpClientApp } from '@toolbus/client/configs';
import { ErrorCode, SIGN_IN_MINUTES, signInLink, SignInToken, ToolbusError } from '@toolbus/contracts';
import { AdminClient } from './admin-client.ts';
import type { ConnectOptions } from './commands/connect.ts';
import { baseUrl, findGateway, mcpUrl } from './gateway-address.ts';
import { note, report } from './output.ts';
import { table } from './table.ts';

function listClients(options: ConnectOptions): void {
  const rows = CLIENT_APPS.map(({ id, title, file }) => [id, title, file]);
  report(options, CLIENT_APPS, table(['CLIENT', 'NAME', 'CONFIG FILE'], rows));
  note(options, '\nPrint one with "toolbus connect CLIENT". "toolbus connect console" signs a browser in.');
}

async function printLink(options: ConnectOptions): Promise<void> {
  const admin = await AdminClient.find(options);
  const { token } = await admin.request('POST', '/sign-in-tokens', SignInToken);
  const url = signInLink(baseUrl(admin.url), token);
  note(options, `This link signs you in as the admin. It works once, within ${SIGN_IN_MINUTES} minutes.`);
  report(options, { url }, [url]);
}

/** Only the config goes to standard output, so that it can be piped. That is also why the key must be asked for. */
async function printConfig(app: McpClientApp, options: ConnectOptions): Promise<void> {
  const { url, headers } = await findGateway(options);
  const key = options.withKey ? headers.authorization?.replace('Bearer ', '') : KEY_PLACEHOLDER;
  if (key === undefined)
    throw new ToolbusError(
      ErrorCode.Invalid,
      `There is no key for ${url.origin} here. Set TOOLBUS_KEY to yours.`,
    );
  const config = app.config({ url: mcpUrl(url), key });
  note(options, `Add this to ${app.file}:\n`);
  report(options, { ...app, config }, [config]);
  const advice = options.withKey
    ? 'It holds your key, so keep it out of version control.'
    : `Put your key in place of ${KEY_PLACEHOLDER}, or add --with-key.`;
  note(options, ['', advice, app.note ?? []].flat().join('\n'));
}

export async function connect(client: string | undefined, options: ConnectOptions): Promise<void> {
  if (client === 'console') return printLink(options);
  const app = CLIENT_APPS.find(({ id }) => id === client);
  return app ? printConfig(app, options) : listClients(options);
}
