import { ALL_PROFILE, createKey } from '@toolbus/contracts';
import { useState } from 'react';
import { useProfiles } from '../../api/queries.ts';
import { request } from '../../api/requests.ts';
import { useSubmit } from '../../api/use-action.ts';
import { ClientConfig } from '../../ui/client-config.tsx';
import { Dialog, DialogForm } from '../../ui/dialog.tsx';
import { Checkbox, Input, type Options } from '../../ui/inputs.tsx';
import { CopyButton } from '../../ui/layout.tsx';
import { Notice } from '../../ui/states.tsx';

const DAY_MS = 86_400_000;

const LIFETIMES: Options = [
  ['', 'When it is revoked'],
  ['1', 'In a day'],
  ['30', 'In 30 days'],
  ['90', 'In 90 days'],
  ['365', 'In a year'],
];

export function NewKey({ onClose }: { onClose: () => void }) {
  const profiles = useProfiles().data?.map(({ name }) => name) ?? [ALL_PROFILE];
  const [user, setUser] = useState('');
  const [profile, setProfile] = useState(ALL_PROFILE);
  const [days, setDays] = useState('');
  const [admin, setAdmin] = useState(false);
  const [key, setKey] = useState<string>();
  const create = useSubmit(async () => {
    const expiresAt = days === '' ? undefined : new Date(Date.now() + Number(days) * DAY_MS).toISOString();
    setKey(
      (await request('POST', '/keys', createKey.reply, { user: user.trim(), profile, admin, expiresAt })).key,
    );
  });

  if (key !== undefined) {
    return (
      <Dialog key="made" title={`The key for ${user}`} wide onClose={onClose}>
        <div className="stack body">
          <Notice tone="warn">Copy it now. It is not stored, so it cannot be shown again.</Notice>
          <div className="row">
            <output className="grow key" aria-label="The new key">
              {key}
            </output>
            <CopyButton text={key} label="Copy key" />
          </div>
          <ClientConfig apiKey={key} />
        </div>
        <footer>
          <button className="primary" onClick={onClose}>
            Done
          </button>
        </footer>
      </Dialog>
    );
  }
  return (
    <Dialog title="Create a key" onClose={onClose}>
      <DialogForm verb="Create key" submit={create} onClose={onClose}>
        <Input label="User" hint="A new name makes a new user." value={user} onChange={setUser} />
        <Input
          label="Profile"
          options={profiles.map((name) => [name, name])}
          value={profile}
          onChange={setProfile}
        />
        <Input label="Expires" options={LIFETIMES} value={days} onChange={setDays} />
        <Checkbox checked={admin} onChange={setAdmin}>
          Admin: can change everything, and run commands on the hosts
        </Checkbox>
      </DialogForm>
    </Dialog>
  );
}
