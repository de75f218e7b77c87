import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ITEM_KINDS, Preview } from '@toolbus/contracts';
import { EyeOff } from 'lucide-react';
import { useState } from 'react';
import { path, request } from '../../api/requests.ts';
import { count } from '../../format.ts';
import { Chips } from '../../ui/inputs.tsx';
import { Empty, Loaded, Paged } from '../../ui/states.tsx';
import { useSettled } from '../../use-settled.ts';

const nouns = { tools: 'tool', prompts: 'prompt', resources: 'resource', resourceTemplates: 'template' };

function Items({ preview }: { preview: Preview }) {
  const [side, setSide] = useState('allowed');
  const items = ITEM_KINDS.flatMap((kind) => preview[kind].map((item) => ({ ...item, kind })));
  const allowed = items.filter((item) => item.allowed);
  const shown = side === 'allowed' ? allowed : items.filter((item) => !item.allowed);
  return (
    <>
      <Chips
        label="Show"
        value={side}
        onChange={setSide}
        options={[
          ['allowed', `Can use ${count(allowed.length)}`],
          ['refused', `Cannot use ${count(items.length - allowed.length)}`],
        ]}
      />
      <div className="card preview" tabIndex={0}>
        {shown.length === 0 && <Empty icon={EyeOff} title="Nothing" />}
        <Paged
          items={shown}
          row={({ kind, name, source, reason }) => (
            <li key={`${kind} ${source} ${name}`}>
              {name} <small>{nouns[kind]}</small>
              {reason && <small className="block">{reason}</small>}
            </li>
          )}
        />
      </div>
    </>
  );
}

/** The dispatcher's own verdicts on these rules, whenever the typing pauses. */
export function ProfilePreview({ name, rules }: { name: string; rules: object }) {
  const settled = useSettled(rules);
  const preview = useQuery({
    queryKey: ['preview', name, settled],
    queryFn: () => request('POST', path`/profiles/${name}/preview`, Preview, settled),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (
    <section className="stack tight" aria-label="Preview">
      <Loaded query={preview}>{(loaded) => <Items preview={loaded} />}</Loaded>
    </section>
  );
}
