import type { ShownProfile } from '@toolbus/contracts';
import { useMemo, useState } from 'react';
import { useProfiles } from '../../api/queries.ts';
import { change, path } from '../../api/requests.ts';
import { useSubmit } from '../../api/use-action.ts';
import { linesOf } from '../../format.ts';
import { Dialog, DialogForm } from '../../ui/dialog.tsx';
import { Checkbox, Input, type Options } from '../../ui/inputs.tsx';
import { ProfilePreview } from './profile-preview.tsx';

const DISCOVERY: Options = [
  ['list', 'A list of every tool'],
  ['search', 'A search, which saves context'],
];

export function ProfileDialog({ profile, onClose }: { profile?: ShownProfile; onClose: () => void }) {
  const existing = useProfiles().data ?? [];
  const [name, setName] = useState(profile?.name ?? '');
  const [allow, setAllow] = useState(profile?.allow.join('\n') ?? '');
  const [deny, setDeny] = useState(profile?.deny.join('\n') ?? '');
  const [discovery, setDiscovery] = useState<string>(profile?.discovery ?? 'list');
  const [codeMode, setCodeMode] = useState(profile?.codeMode ?? false);
  const rules = useMemo(() => {
    // Saving replaces the profile, so what this form does not show is sent back as it was.
    const { name: _name, origin: _origin, file: _file, ...kept } = profile ?? {};
    return { ...kept, allow: linesOf(allow), deny: linesOf(deny) };
  }, [profile, allow, deny]);

  const save = useSubmit(async () => {
    const wanted = name.trim().normalize('NFC');
    if (wanted === '') throw new Error('Give the profile a name.');
    if (!profile && existing.some((each) => each.name === wanted))
      throw new Error(`There is already a profile named "${wanted}".`);
    await change('PUT', path`/profiles/${wanted}`, { ...rules, discovery, codeMode });
    onClose();
    return `Saved ${wanted}.`;
  });

  const preview = <ProfilePreview name={profile?.name ?? 'new'} rules={rules} />;
  if (profile && profile.origin !== 'api') {
    return (
      <Dialog title={`What ${name} can use`} onClose={onClose}>
        <div className="body">{preview}</div>
      </Dialog>
    );
  }
  return (
    <Dialog title={profile ? `Edit ${name}` : 'New profile'} wide onClose={onClose}>
      <DialogForm verb="Save profile" submit={save} onClose={onClose}>
        <div className="halves">
          <div className="stack">
            <Input label="Name" disabled={profile !== undefined} value={name} onChange={setName} />
            <Input
              label="Allow"
              tag="one on each line"
              hint="Names, URIs, or source:NAME for all of a source. * matches any text."
              placeholder="files_read_*"
              code
              rows={4}
              value={allow}
              onChange={setAllow}
            />
            <Input label="Deny" tag="wins over Allow" code rows={3} value={deny} onChange={setDeny} />
            <Input label="Models get" options={DISCOVERY} value={discovery} onChange={setDiscovery} />
            <Checkbox checked={codeMode} onChange={setCodeMode}>
              Let models call these tools from a script
            </Checkbox>
          </div>
          {preview}
        </div>
      </DialogForm>
    </Dialog>
  );
}
