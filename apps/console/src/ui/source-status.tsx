import { asSeenByUser } from '@toolbus/client';
import type { InstanceStatus, SourceStatus, Status } from '@toolbus/contracts';
import { RotateCw } from 'lucide-react';
import { useEffect, useState } from 'react';
import { change, path } from '../api/requests.ts';
import { useAction } from '../api/use-action.ts';
import { Code } from './layout.tsx';
import { Badge, type Tone } from './states.tsx';

const looks: Record<Status, readonly [Tone, string]> = {
  connected: ['good', 'Connected'],
  pending: ['plain', 'Pending'],
  failed: ['bad', 'Failed'],
  'needs-auth': ['warn', 'Needs sign-in'],
};

export function StatusBadge({ status }: { status: Status }) {
  const [tone, label] = looks[status];
  return (
    <Badge tone={tone}>
      <i className={`dot ${status}`} />
      {label}
    </Badge>
  );
}

/** What is wrong, if anything. A source can be connected as a whole while one of its instances fails. */
export function troubleOf(source: SourceStatus): (InstanceStatus & { where?: string }) | undefined {
  const { status, lastFailure, hosts, own } = asSeenByUser(source);
  if (status === 'failed' || status === 'needs-auth') return source;
  if (lastFailure) return { ...source, errorMessage: lastFailure, where: 'Trying again after this' };
  const host = hosts.find((each) => each.status === 'failed');
  if (host) return { ...host, where: `On ${host.host}` };
  return own?.status === 'failed' ? { ...own, where: 'Your own instance' } : undefined;
}

export const shownStatus = (source: SourceStatus): Status =>
  troubleOf(source)?.status ?? (source.status === 'pending' ? 'pending' : 'connected');

function Countdown({ to }: { to: string }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.ceil((Date.parse(to) - now) / 1000);
  return <small>{seconds > 0 ? `Next retry in ${seconds} s` : 'Retrying…'}</small>;
}

/** Each retry tends to print the same line. */
const withoutRepeats = (lines: readonly string[]): string[] =>
  lines.filter((line, index) => line !== lines[index - 1]);

export function Trouble({ source }: { source: SourceStatus }) {
  const trouble = troubleOf(source);
  if (!trouble) return null;
  const { where, errorMessage, stderr = [], nextRetryAt } = trouble;
  return (
    <div className="trouble">
      <p>{[where, errorMessage].filter(Boolean).join(': ')}</p>
      {stderr.length > 0 && <Code>{withoutRepeats(stderr).join('\n')}</Code>}
      {nextRetryAt && <Countdown to={nextRetryAt} />}
    </div>
  );
}

export function ReconnectButton({ name }: { name: string }) {
  const reconnect = useAction(async () => {
    await change('POST', path`/servers/${name}/reconnect`);
    return `Reconnecting ${name}.`;
  });
  return (
    <button aria-label={`Reconnect ${name}`} onClick={() => reconnect.mutate()}>
      <RotateCw /> Reconnect
    </button>
  );
}
