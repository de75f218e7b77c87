import type { ShownServer } from '@toolbus/contracts';
import { ClipboardPaste, Plus, SearchX, Server } from 'lucide-react';
import { useState } from 'react';
import { useCredentials, useServers, useStatuses } from '../../api/queries.ts';
import { change, path } from '../../api/requests.ts';
import { counted } from '../../format.ts';
import { useRoute } from '../../route.ts';
import { Confirm } from '../../ui/dialog.tsx';
import { SearchBox } from '../../ui/inputs.tsx';
import { Card, Page } from '../../ui/layout.tsx';
import { Empty, Loaded, Paged } from '../../ui/states.tsx';
import { ImportDialog } from './import-dialog.tsx';
import { ServerForm } from './server-form.tsx';
import { ServerRow, targetOf } from './server-row.tsx';

type Task = { kind: 'import' } | { kind: 'edit'; server?: ShownServer } | { kind: 'remove'; name: string };

async function remove(name: string): Promise<string> {
  await change('DELETE', path`/servers/${name}`);
  return `Removed ${name}.`;
}

export function Servers() {
  const servers = useServers();
  const statuses = new Map(useStatuses().data?.map((status) => [status.name, status]));
  const logins = new Map(useCredentials().data?.map(({ name, login }) => [name, login]));
  const [query, setQuery] = useState(useRoute().params.get('find') ?? '');
  const [task, setTask] = useState<Task>();
  const close = (): void => setTask(undefined);

  function list(all: readonly ShownServer[]) {
    const wanted = query.trim().toLowerCase();
    const found = all.filter((server) => `${server.name} ${targetOf(server)}`.toLowerCase().includes(wanted));
    if (all.length === 0) {
      return (
        <Empty icon={Server} title="No servers yet">
          Add one, or import those that your MCP client already has.
        </Empty>
      );
    }
    if (found.length === 0) return <Empty icon={SearchX} title={`No server matches “${query}”`} />;
    return (
      <Paged
        items={found}
        row={(server) => (
          <ServerRow
            key={server.name}
            server={server}
            status={statuses.get(server.name)}
            login={logins.get(server.name)}
            onEdit={() => setTask({ kind: 'edit', server })}
            onRemove={() => setTask({ kind: 'remove', name: server.name })}
          />
        )}
      />
    );
  }

  return (
    <Page
      title="Servers"
      lead="The MCP servers whose tools your team gets."
      actions={
        <>
          <button onClick={() => setTask({ kind: 'import' })}>
            <ClipboardPaste /> Import
          </button>
          <button className="primary" onClick={() => setTask({ kind: 'edit' })}>
            <Plus /> Add a server
          </button>
        </>
      }
    >
      <Card
        title={servers.data ? counted(servers.data.length, 'server') : 'Servers'}
        actions={<SearchBox label="Find a server" value={query} onChange={setQuery} />}
      >
        <Loaded query={servers}>{list}</Loaded>
      </Card>
      {task?.kind === 'import' && <ImportDialog onClose={close} />}
      {task?.kind === 'edit' && <ServerForm server={task.server} onClose={close} />}
      {task?.kind === 'remove' && (
        <Confirm title={`Remove ${task.name}?`} verb="Remove" work={() => remove(task.name)} onClose={close}>
          Its tools go at once, with its secrets, its users’ sign-ins and what it stored for them. To keep
          those, disable it instead.
        </Confirm>
      )}
    </Page>
  );
}
