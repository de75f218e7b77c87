import type { ShownServer } from '@toolbus/contracts';
import { useState } from 'react';
import { change, path } from '../../api/requests.ts';
import { useSubmit } from '../../api/use-action.ts';
import { Dialog, DialogForm } from '../../ui/dialog.tsx';
import { Checkbox, Chips, Input, type Options } from '../../ui/inputs.tsx';
import { type Draft, draftOf, EMPTY_DRAFT, entryOf, patchBetween, splitCommand } from './draft.ts';

const TYPES: Options = [
  ['stdio', 'Local command'],
  ['http', 'Remote (HTTP)'],
  ['sse', 'Remote (SSE)'],
];

const INSTANCES: Options = [
  ['per-user', 'One for each user'],
  ['single', 'One for everyone'],
  ['pool', 'One on every host (stateless)'],
];

const SECRETS = 'Values are stored encrypted; ${NAME} reads one where Toolbus runs.';

export function ServerForm({ server, onClose }: { server?: ShownServer; onClose: () => void }) {
  const [initial] = useState(() => (server ? draftOf(server) : EMPTY_DRAFT));
  const [draft, setDraft] = useState(initial);
  const save = useSubmit(async () => {
    const entry = entryOf(splitCommand(draft));
    if (server) await change('PATCH', path`/servers/${server.name}`, patchBetween(entryOf(initial), entry));
    else await change('POST', '/servers', entry);
    onClose();
    return `${server ? 'Saved' : 'Added'} ${draft.name}.`;
  });
  const field = (key: Exclude<keyof Draft, 'pinned'>) => ({
    value: draft[key],
    onChange: (value: string) => setDraft({ ...draft, [key]: value }),
    invalid: new RegExp(`"${key}["[.]`).test(save.error?.message ?? ''),
  });

  return (
    <Dialog title={server ? `Edit ${server.name}` : 'Add a server'} onClose={onClose}>
      <DialogForm verb={server ? 'Save' : 'Add server'} submit={save} onClose={onClose}>
        <Input label="Name" placeholder="files" disabled={server !== undefined} {...field('name')} />
        <Chips label="Type" options={TYPES} {...field('type')} />
        {draft.type === 'stdio' ? (
          <>
            <div onBlur={() => setDraft(splitCommand)}>
              <Input
                label="Command"
                code
                placeholder="npx"
                hint="You can paste a whole command line."
                {...field('command')}
              />
            </div>
            <Input label="Arguments" tag="one on each line" code rows={3} {...field('args')} />
            <Input
              label="Environment"
              tag="NAME=value on each line"
              code
              rows={2}
              hint={SECRETS}
              {...field('env')}
            />
          </>
        ) : (
          <>
            <Input label="URL" code placeholder="https://example.com/mcp" {...field('url')} />
            <Input
              label="Headers"
              tag="Name: value on each line"
              code
              rows={2}
              hint={SECRETS}
              {...field('headers')}
            />
          </>
        )}
        <details>
          <summary>More settings</summary>
          <div className="stack">
            {draft.type === 'stdio' && <Input label="Working folder" code {...field('cwd')} />}
            <Input label="Instances" options={INSTANCES} {...field('instances')} />
            <Input
              label="Prefix"
              code
              hint={'Starts its tools’ names, in place of its own. "" for none.'}
              {...field('prefix')}
            />
            <Input
              label="Hidden tools"
              tag="one on each line; * matches any text"
              code
              rows={2}
              {...field('hideTools')}
            />
            <Checkbox checked={draft.pinned} onChange={(pinned) => setDraft({ ...draft, pinned })}>
              Pin its tools: withhold a new or changed one until an admin accepts it
            </Checkbox>
            <Input
              label="Other settings"
              tag="JSON"
              code
              rows={4}
              hint="As in toolbus.json: timeouts, permissions, roots, oauth, personalSecrets."
              {...field('other')}
            />
          </div>
        </details>
      </DialogForm>
    </Dialog>
  );
}
