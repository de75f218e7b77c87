import { inFolder } from '@toolbus/config-files/import';
import { ErrorCode, plainType, ServerEntry, ToolbusError, validate } from '@toolbus/contracts';
import { AdminClient } from '../admin-client.ts';
import type { AddOptions } from '../commands/servers.ts';
import { isOnThisMachine } from '../gateway-address.ts';
import { reportChange } from './changes.ts';
import { postServer } from './requests.ts';

function toEntry(name: string, [first, ...rest]: readonly string[], options: AddOptions): ServerEntry {
  if (first === undefined) {
    throw new ToolbusError(
      ErrorCode.Invalid,
      'Give the server\'s URL after its name, or its command after "--". The flag --url is the gateway\'s address.',
    );
  }
  const type = plainType(options.type ?? (/^\w+:\/\//.test(first) ? 'http' : 'stdio'));
  const {
    env,
    header: headers,
    cwd,
    prefix,
    instances,
    hide: hideTools,
    personal: personalSecrets,
    disabled,
  } = options;
  const fields = {
    name,
    type,
    [type === 'stdio' ? 'command' : 'url']: first,
    args: rest.length > 0 ? rest : undefined,
    enabled: !disabled,
    env,
    headers,
    cwd,
    prefix,
    instances,
    hideTools,
    personalSecrets,
  };
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return validate(ServerEntry, Object.fromEntries(given), 'Invalid server entry');
}

export async function add(name: string, target: readonly string[], options: AddOptions): Promise<void> {
  const entry = toEntry(name, target, options);
  const admin = await AdminClient.find(options);
  const folder = isOnThisMachine(admin.url) ? process.cwd() : undefined;
  await reportChange(admin, 'Added', await postServer(admin, inFolder(entry, folder)), options);
}
