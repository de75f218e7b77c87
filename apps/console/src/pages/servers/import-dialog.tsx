import { hintsFor, type ImportPlan, planImport } from '@toolbus/config-files/import';
import { messageOf } from '@toolbus/contracts';
import { useMemo, useState } from 'react';
import { useServers } from '../../api/queries.ts';
import { change } from '../../api/requests.ts';
import { useSubmit } from '../../api/use-action.ts';
import { counted } from '../../format.ts';
import { Dialog, DialogForm } from '../../ui/dialog.tsx';
import { Input } from '../../ui/inputs.tsx';
import { Badge, Notice } from '../../ui/states.tsx';
import { targetOf } from './server-row.tsx';

const EXAMPLE = '{\n  "mcpServers": {\n    "files": { "command": "npx", "args": ["…"] }\n  }\n}';

function readPlan(text: string): ImportPlan & { problem?: string } {
  const nothing = { servers: [], skipped: [] };
  if (text.trim() === '') return nothing;
  try {
    return planImport(text, {
      file: 'The pasted text',
      isGateway: ({ origin }) => origin === location.origin,
    });
  } catch (error) {
    return { ...nothing, problem: messageOf(error) };
  }
}

export function ImportDialog({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState('');
  const plan = useMemo(() => readPlan(text), [text]);
  const taken = new Set(useServers().data?.map(({ name }) => name));
  const fresh = plan.servers.filter(({ entry }) => !taken.has(entry.name));
  const skipped = [
    ...plan.servers
      .filter(({ entry }) => taken.has(entry.name))
      .map(({ entry: { name } }) => ({ name, reason: 'A server of that name is already registered.' })),
    ...plan.skipped,
  ];

  const add = useSubmit(async () => {
    const refusals: string[] = [];
    for (const { entry } of fresh)
      await change('POST', '/servers', entry).catch((error: unknown) =>
        refusals.push(`${entry.name}: ${messageOf(error)}`),
      );
    if (refusals.length > 0)
      throw new Error(`Added ${fresh.length - refusals.length}, but not these. ${refusals.join(' ')}`);
    onClose();
    return `Added ${counted(fresh.length, 'server')}.`;
  });

  return (
    <Dialog title="Import from a client" onClose={onClose}>
      <DialogForm
        verb={`Add ${counted(fresh.length, 'server')}`}
        submit={add}
        onClose={onClose}
        isBlocked={fresh.length === 0}
      >
        <Input
          label="The client’s config"
          hint="From Claude, Codex, Cursor, Gemini CLI, VS Code, Windsurf or Zed. Nothing is added until you say so."
          code
          rows={7}
          placeholder={EXAMPLE}
          value={text}
          onChange={setText}
        />
        {plan.problem && <Notice tone="warn">{plan.problem}</Notice>}
        <ul className="stack tight">
          {fresh.map(({ entry, notes }) => (
            <li key={entry.name}>
              <Badge tone="good">New</Badge> <strong>{entry.name}</strong> <code>{targetOf(entry)}</code>
              <small className="block">{notes.join(' ')}</small>
            </li>
          ))}
          {skipped.map(({ name, reason }) => (
            <li key={name + reason}>
              <Badge tone="warn">Skipped</Badge> <strong>{name}</strong>
              <small className="block">{reason}</small>
            </li>
          ))}
        </ul>
        <small>{hintsFor(fresh.map(({ entry }) => entry)).join(' ')}</small>
      </DialogForm>
    </Dialog>
  );
}
