import type { AuditOutcome, AuditRecord } from '@toolbus/contracts';
import { bytes, duration, moment } from '../../format.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Differences } from '../../ui/differences.tsx';
import { Code, Facts } from '../../ui/layout.tsx';
import { Badge, type Tone } from '../../ui/states.tsx';

export const outcomes: Record<AuditOutcome, readonly [Tone, string]> = {
  ok: ['good', 'OK'],
  'tool-error': ['bad', 'Tool error'],
  error: ['bad', 'Error'],
  'input-required': ['plain', 'Asked a question'],
  cancelled: ['plain', 'Cancelled'],
  forbidden: ['warn', 'Forbidden'],
  withheld: ['warn', 'Withheld'],
  unknown: ['warn', 'Unknown name'],
  limited: ['warn', 'Over a limit'],
  unauthorized: ['warn', 'Bad key'],
};

function Outcome({ outcome }: Pick<AuditRecord, 'outcome'>) {
  const [tone, label] = outcomes[outcome];
  return <Badge tone={tone}>{label}</Badge>;
}

const titleOf = ({ method, target }: AuditRecord): string =>
  method === 'tools/call' && target ? target : [method, target].filter(Boolean).join(' ');

export function RecordRow({ record, onOpen }: { record: AuditRecord; onOpen: () => void }) {
  const { at, user, outcome, detail, durationMs } = record;
  return (
    <li>
      <button className="record" onClick={onOpen}>
        <time dateTime={at}>{moment(at)}</time>
        <span className="who clipped">{user ?? '–'}</span>
        <span className="what">
          <strong className="clipped">{titleOf(record)}</strong>
          {detail && <small className="clipped">{detail}</small>}
        </span>
        <small className="took">{durationMs !== undefined && duration(durationMs)}</small>
        <Outcome outcome={outcome} />
      </button>
    </li>
  );
}

const size = (value: number | undefined): string | undefined =>
  value === undefined ? undefined : bytes(value);

export function RecordDialog({ record, onClose }: { record: AuditRecord; onClose: () => void }) {
  const { outcome, detail, durationMs, request, response, differences = [] } = record;
  return (
    <Dialog title={titleOf(record)} onClose={onClose}>
      <div className="stack body">
        <Facts
          facts={{
            Outcome: <Outcome outcome={outcome} />,
            [outcome === 'ok' ? 'Detail' : 'Why']: detail,
            'Error code': record.errorCode,
            When: new Date(record.at).toLocaleString(),
            User: record.user,
            Client: record.client,
            Method: record.method,
            Source: record.source,
            Through: record.via,
            Took: durationMs !== undefined && duration(durationMs),
            Request: request ? <Code>{request}</Code> : size(record.requestBytes),
            Response: response ? <Code>{response}</Code> : size(record.responseBytes),
          }}
        />
        <Differences differences={differences} />
      </div>
    </Dialog>
  );
}
