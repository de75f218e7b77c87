import type { SourceStatus } from '@toolbus/contracts';
import { Server } from 'lucide-react';
import { useCallHistory, useHosts, usePendingTools, useStatuses } from '../../api/queries.ts';
import { counted } from '../../format.ts';
import { href } from '../../route.ts';
import { Card, Page } from '../../ui/layout.tsx';
import { ReconnectButton, shownStatus, StatusBadge, Trouble, troubleOf } from '../../ui/source-status.tsx';
import { Empty, Loaded, Notice } from '../../ui/states.tsx';
import { Charts } from './charts.tsx';
import { Hosts } from './hosts.tsx';

const kinds = { server: 'Server', plugin: 'Plugin group', builtin: 'Built in' };

function Source({ source }: { source: SourceStatus }) {
  const { name, kind, serverInfo } = source;
  const trouble = troubleOf(source);
  return (
    <li className="row" aria-label={name}>
      <div className="grow">
        <a
          className="name"
          href={
            trouble && kind === 'server' ? href('servers', { find: name }) : href('tools', { source: name })
          }
        >
          {name}
        </a>{' '}
        <small>{[kinds[kind], serverInfo?.version].filter(Boolean).join(' · ')}</small>
      </div>
      {trouble?.status === 'failed' && <ReconnectButton name={name} />}
      {trouble?.status === 'needs-auth' && (
        <a className="button" href={href('accounts')}>
          Sign in
        </a>
      )}
      <StatusBadge status={shownStatus(source)} />
      <Trouble source={source} />
    </li>
  );
}

function Sources({ sources }: { sources: readonly SourceStatus[] }) {
  if (sources.length === 0) {
    return (
      <Empty icon={Server} title="Nothing offers tools yet">
        <a href={href('servers')}>Add your first server</a>
      </Empty>
    );
  }
  // One that is being retried stays among the troubled, so that the list does not jump.
  const isWell = (source: SourceStatus): boolean => shownStatus(source) === 'connected';
  return (
    <ul className="rows">
      {sources
        .toSorted((a, b) => Number(isWell(a)) - Number(isWell(b)))
        .map((source) => (
          <Source key={source.name} source={source} />
        ))}
    </ul>
  );
}

function summarize(sources: readonly SourceStatus[] | undefined): string {
  if (!sources?.length) return 'How your gateway is doing.';
  const troubled = sources.filter(troubleOf).length;
  const connected = sources.filter((source) => shownStatus(source) === 'connected').length;
  const all = counted(sources.length, 'source');
  if (troubled > 0) return `${troubled} of ${all} ${troubled === 1 ? 'needs' : 'need'} attention.`;
  return connected === sources.length
    ? `All is well: ${all} connected.`
    : `${connected} of ${all} connected.`;
}

export function Overview() {
  const [statuses, hosts, history, pending] = [
    useStatuses(),
    useHosts(),
    useCallHistory(),
    usePendingTools(),
  ];
  const configError = hosts.data?.find((host) => host.configError)?.configError;
  return (
    <Page title="Overview" lead={summarize(statuses.data)}>
      {configError && <Notice>{configError}</Notice>}
      {pending.data && pending.data.length > 0 && (
        <Notice tone="warn">
          Withheld until you accept: {counted(pending.data.length, 'new or changed tool')}.{' '}
          <a href={href('tools')}>Review</a>
        </Notice>
      )}
      <Loaded query={history}>{(minutes) => <Charts minutes={minutes} />}</Loaded>
      <div className="columns">
        <Card title="Sources">
          <Loaded query={statuses}>{(sources) => <Sources sources={sources} />}</Loaded>
        </Card>
        <Card title="Hosts">
          <Loaded query={hosts}>{(all) => <Hosts hosts={all} sources={statuses.data ?? []} />}</Loaded>
        </Card>
      </div>
    </Page>
  );
}
