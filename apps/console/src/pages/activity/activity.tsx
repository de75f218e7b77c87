import type { AuditRecord } from '@toolbus/contracts';
import { History, Pause, Play } from 'lucide-react';
import { useState } from 'react';
import { useIsAdmin } from '../../api/queries.ts';
import { useRoute } from '../../route.ts';
import { Input, type Options } from '../../ui/inputs.tsx';
import { Page } from '../../ui/layout.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { useSettled } from '../../use-settled.ts';
import { outcomes, RecordDialog, RecordRow } from './record.tsx';
import { useRecords } from './use-records.ts';

const OUTCOMES: Options = [
  ['', 'Any'],
  ['refused', 'Refused, for any reason'],
  ...Object.entries(outcomes).map(([outcome, [, label]]) => [outcome, label] as const),
];

const TYPES: Options = [
  ['', 'Any'],
  ['call', 'Calls'],
  ['api', 'Changes through the API'],
  ['config', 'Changes of the config file'],
  ['definition', 'Changes of tools'],
  ['sign-in', 'Sign-ins'],
];

export function Activity() {
  const isAdmin = useIsAdmin();
  const user = useRoute().params.get('user') ?? '';
  const [typed, setTyped] = useState({ target: '', user, source: '', type: '', outcome: '' });
  const filter = useSettled(typed);
  const [isLive, setLive] = useState(true);
  const [opened, setOpened] = useState<AuditRecord>();
  const query = useRecords(
    { ...filter, target: filter.target.trim() && `*${filter.target.trim()}*` },
    isLive,
  );
  const records = query.data?.pages.flatMap((page) => page.records) ?? [];
  const field = (key: keyof typeof typed) => ({
    value: typed[key],
    onChange: (value: string) => setTyped({ ...typed, [key]: value }),
  });

  function loadOlder(): void {
    setLive(false);
    void query.fetchNextPage();
  }

  const list = () => (
    <ul className="rows records" aria-label="Records">
      {records.map((record, index) => (
        <RecordRow key={index} record={record} onOpen={() => setOpened(record)} />
      ))}
      {query.hasNextPage && (
        <li className="more">
          <button className="quiet" aria-busy={query.isFetchingNextPage} onClick={loadOlder}>
            Load older records
          </button>
        </li>
      )}
    </ul>
  );
  const isFiltered = Object.values(filter).some(Boolean);
  return (
    <Page
      title="Activity"
      lead={isAdmin ? 'Every call, refusal and change, as it happens.' : 'Your calls, as they happen.'}
      actions={
        <button onClick={() => setLive(!isLive)}>
          {isLive ? <Pause /> : <Play />} {isLive ? 'Pause' : 'Resume'}
        </button>
      }
    >
      <div className="card">
        <search className="filters">
          <Input label="Tool or path" {...field('target')} />
          {isAdmin && <Input label="User" {...field('user')} />}
          <Input label="Source" {...field('source')} />
          {isAdmin && <Input label="Kind" options={TYPES} {...field('type')} />}
          <Input label="Outcome" options={OUTCOMES} {...field('outcome')} />
        </search>
        <Loaded query={query}>{list}</Loaded>
        {query.isSuccess && records.length === 0 && (
          <Empty
            icon={History}
            title={isFiltered ? 'Nothing matches these filters' : 'Nothing has happened yet'}
          >
            {isFiltered ? 'A user or a source must be named in full.' : 'Calls appear here as they are made.'}
          </Empty>
        )}
      </div>
      {opened && <RecordDialog record={opened} onClose={() => setOpened(undefined)} />}
    </Page>
  );
}
