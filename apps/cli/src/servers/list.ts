import { type InstanceStatus, ShownServer, type SourceStatus } from '@toolbus/contracts';
import { AdminClient } from '../admin-client.ts';
import type { ServersOptions } from '../commands/servers.ts';
import { paint, plain, report } from '../output.ts';
import { table } from '../table.ts';
import { getServers, getStatuses, serverPath } from './requests.ts';

const colours = { connected: 'green', pending: 'yellow', 'needs-auth': 'yellow', failed: 'red' } as const;

const word = (state: InstanceStatus | undefined): string =>
  state ? paint(colours[state.status], state.status) : paint('dim', 'disabled');

function detail({
  serverInfo,
  errorMessage,
  lastFailure,
  nextRetryAt,
}: Partial<InstanceStatus> = {}): string {
  const seconds = nextRetryAt && Math.max(0, Math.ceil((Date.parse(nextRetryAt) - Date.now()) / 1000));
  const parts = [
    serverInfo?.name,
    serverInfo?.version,
    errorMessage,
    lastFailure && `${lastFailure} (retrying)`,
    nextRetryAt && `(retry in ${seconds} s)`,
  ];
  return plain(parts.filter(Boolean).join(' '));
}

function describeOne(server: ShownServer, status: SourceStatus | undefined): string[] {
  const instance = (title: string, state: InstanceStatus): string[] => [
    '',
    `${plain(title)}: ${word(state)}  ${detail(state)}`.trimEnd(),
    ...(state.stderr ?? []).map((line) => `  ${paint('dim', '|')} ${plain(line)}`),
  ];
  const { name, ...fields } = server;
  return [
    `${plain(name)}: ${word(status)}`,
    ...Object.entries(fields).map(([field, value]) =>
      plain(`  ${field}: ${typeof value === 'string' ? value : JSON.stringify(value)}`),
    ),
    ...(status?.hosts ?? []).flatMap((host) => instance(`On ${host.host}`, host)),
    ...(status?.own ? instance(`Your instance, on ${status.own.host}`, status.own) : []),
  ];
}

export async function list(name: string | undefined, options: ServersOptions): Promise<void> {
  const admin = await AdminClient.find(options);
  const statuses = await getStatuses(admin);
  const withStatus = (server: ShownServer): object => ({ ...server, ...statuses.get(server.name) });
  if (name !== undefined) {
    const server = await admin.request('GET', serverPath(name), ShownServer);
    return report(options, withStatus(server), describeOne(server, statuses.get(server.name)));
  }

  const servers = await getServers(admin);
  const rows = servers.map((server) => {
    const status = statuses.get(server.name);
    return [plain(server.name), server.type, word(status), detail(status)];
  });
  const lines =
    rows.length > 0
      ? table(['NAME', 'TYPE', 'STATUS', 'DETAIL'], rows)
      : ['No servers yet. Add one with "toolbus servers add" or "toolbus servers import".'];
  report(options, servers.map(withStatus), lines);
}
