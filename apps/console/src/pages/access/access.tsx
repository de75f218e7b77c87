import type { ShownProfile } from '@toolbus/contracts';
import { Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useProfiles, useUsers } from '../../api/queries.ts';
import { change, path } from '../../api/requests.ts';
import { Confirm } from '../../ui/dialog.tsx';
import { Card, Page } from '../../ui/layout.tsx';
import { Badge, Loaded, Paged } from '../../ui/states.tsx';
import { NewKey } from './new-key.tsx';
import { ProfileDialog } from './profile-dialog.tsx';
import { Users } from './users.tsx';

type Task = { kind: 'key' } | { kind: 'profile'; profile?: ShownProfile } | { kind: 'remove'; name: string };

async function remove(name: string): Promise<string> {
  await change('DELETE', path`/profiles/${name}`);
  return `Removed ${name}.`;
}

function ProfileRow({ profile, start }: { profile: ShownProfile; start: (task: Task) => void }) {
  const { name, origin, file, allow, deny } = profile;
  const verb = origin === 'api' ? 'Edit' : 'Preview';
  return (
    <li className="row">
      <div className="grow">
        <strong>{name}</strong> {origin === 'built-in' && <Badge>Built in</Badge>}
        <small className="clipped">
          Allows {allow.join(', ') || 'nothing'}
          {deny.length > 0 && ` · denies ${deny.join(', ')}`}
        </small>
        {file !== undefined && <small className="block">Declared in {file}. Change it there.</small>}
      </div>
      <button aria-label={`${verb} ${name}`} onClick={() => start({ kind: 'profile', profile })}>
        {verb}
      </button>
      {origin === 'api' && (
        <button
          className="icon"
          aria-label={`Remove ${name}`}
          title="Remove"
          onClick={() => start({ kind: 'remove', name })}
        >
          <Trash2 />
        </button>
      )}
    </li>
  );
}

export function Access() {
  const [users, profiles] = [useUsers(), useProfiles()];
  const [task, setTask] = useState<Task>();
  const close = (): void => setTask(undefined);
  const newKey = (
    <button className="primary" onClick={() => setTask({ kind: 'key' })}>
      <Plus /> Create a key
    </button>
  );
  const newProfile = (
    <button onClick={() => setTask({ kind: 'profile' })}>
      <Plus /> New profile
    </button>
  );
  return (
    <Page
      title="Access"
      lead="A key says who is calling. Its profile says what they may use."
      actions={newKey}
    >
      <Card title="Users and keys">
        <Loaded query={users}>{(all) => <Users users={all} />}</Loaded>
      </Card>
      <Card title="Profiles" actions={newProfile}>
        <Loaded query={profiles}>
          {(all) => (
            <Paged
              items={all}
              row={(each) => <ProfileRow key={each.name} profile={each} start={setTask} />}
            />
          )}
        </Loaded>
      </Card>
      {task?.kind === 'key' && <NewKey onClose={close} />}
      {task?.kind === 'profile' && <ProfileDialog profile={task.profile} onClose={close} />}
      {task?.kind === 'remove' && (
        <Confirm title={`Remove ${task.name}?`} verb="Remove" work={() => remove(task.name)} onClose={close}>
          Keys that have this profile stay valid, but can use nothing.
        </Confirm>
      )}
    </Page>
  );
}
