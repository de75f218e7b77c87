import type { CredentialsInfo, ServerEntry, ShownServer, SourceStatus } from '@toolbus/contracts';
import { Pencil, Trash2 } from 'lucide-react';
import { change, path } from '../../api/requests.ts';
import { useAction } from '../../api/use-action.ts';
import { href } from '../../route.ts';
import { LoginButton } from '../../ui/login-button.tsx';
import { ReconnectButton, shownStatus, StatusBadge, Trouble } from '../../ui/source-status.tsx';
import { Badge } from '../../ui/states.tsx';

export const targetOf = (entry: ServerEntry): string =>
  entry.type === 'stdio' ? [entry.command, ...(entry.args ?? [])].join(' ') : entry.url;

interface Props {
  readonly server: ShownServer;
  readonly status: SourceStatus | undefined;
  readonly login: CredentialsInfo['login'];
  readonly onEdit: () => void;
  readonly onRemove: () => void;
}

export function ServerRow({ server, status, login, onEdit, onRemove }: Props) {
  const { name, enabled, file } = server;
  const toggle = useAction(async () => {
    await change('PATCH', path`/servers/${name}`, { enabled: !enabled });
    return `${enabled ? 'Disabled' : 'Enabled'} ${name}.`;
  });
  const state = status ? shownStatus(status) : 'pending';
  const needsLogin = state === 'needs-auth' && login && login.own !== 'connected';
  return (
    <li className="row" aria-label={name}>
      <div className="grow">
        <div className="actions">
          <a className="name" href={enabled ? href('tools', { source: name }) : undefined}>
            {name}
          </a>
          {enabled ? <StatusBadge status={state} /> : <Badge>Disabled</Badge>}
          {server.pinned && <Badge>Pinned</Badge>}
        </div>
        <small className="code clipped" title={targetOf(server)}>
          {targetOf(server)}
        </small>
        {file !== undefined && <small className="block">Declared in {file}. Change it there.</small>}
      </div>
      <div className="actions">
        {needsLogin && (
          <LoginButton to={login.own ? path`/credentials/${name}/login` : path`/servers/${name}/login`} />
        )}
        {enabled && <ReconnectButton name={name} />}
        {file === undefined && (
          <>
            <button aria-label={`${enabled ? 'Disable' : 'Enable'} ${name}`} onClick={() => toggle.mutate()}>
              {enabled ? 'Disable' : 'Enable'}
            </button>
            <button className="icon" aria-label={`Edit ${name}`} title="Edit" onClick={onEdit}>
              <Pencil />
            </button>
            <button className="icon" aria-label={`Remove ${name}`} title="Remove" onClick={onRemove}>
              <Trash2 />
            </button>
          </>
        )}
      </div>
      {enabled && status && <Trouble source={status} />}
    </li>
  );
}
