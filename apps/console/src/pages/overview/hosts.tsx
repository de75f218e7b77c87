import type { ReplicaInfo, SourceStatus } from '@toolbus/contracts';
import { bytes, counted, moment } from '../../format.ts';
import { Badge } from '../../ui/states.tsx';

const NAMES_SHOWN = 12;

function Host({ host, sources }: { host: ReplicaInfo; sources: readonly SourceStatus[] }) {
  const names = sources
    .filter(({ hosts }) => hosts.some((each) => each.host === host.host))
    .map(({ name }) => name);
  return (
    <li className="stack tight">
      <div>
        <strong>{host.host}</strong>
        <small className="block">
          Toolbus {host.version} · {bytes(host.memoryBytes)} · since {moment(host.startedAt)}
        </small>
      </div>
      <div className="actions">
        {host.services.map((service) => (
          <Badge key={service}>{service}</Badge>
        ))}
      </div>
      {names.length > NAMES_SHOWN ? (
        <details>
          <summary>Runs {counted(names.length, 'source')}</summary>
          <small>{names.join(', ')}</small>
        </details>
      ) : (
        names.length > 0 && <small>Runs {names.join(', ')}</small>
      )}
    </li>
  );
}

export const Hosts = ({
  hosts,
  sources,
}: {
  hosts: readonly ReplicaInfo[];
  sources: readonly SourceStatus[];
}) => (
  <ul className="rows">
    {hosts.map((host) => (
      <Host key={host.replica} host={host} sources={sources} />
    ))}
  </ul>
);
