import type { Bus, Position, Unsubscribe } from '@toolbus/bus';
import {
  auditedCalls,
  auditedChanges,
  type AuditEntry,
  type AuditFilter,
  type AuditPage,
  type AuditQuery,
  type AuditRecord,
  type Caller,
  compilePatterns,
  REFUSALS,
} from '@toolbus/contracts';

const JOURNALS = [auditedCalls, auditedChanges];
/** A query that has searched for this long returns what it has, and a cursor. */
const SEARCH_MS = 1000;
/** Replicas' batches land out of order by a little, and by more if one of them had to wait. */
const DISORDER_MS = 5 * 60 * 1000;

/** To its own user, a name that is kept from them must stay an unknown one. */
function asItsUserKnowsIt(entry: AuditEntry): AuditEntry {
  const isHidden = entry.type === 'call' && ['forbidden', 'withheld', 'unknown'].includes(entry.outcome);
  return isHidden ? { ...entry, outcome: 'unknown', source: undefined, detail: undefined } : entry;
}

/** Returns the record of an entry, if the reader may see it and it passes the filter. */
function selector(reader: Caller, filter: AuditFilter): (entry: AuditEntry) => AuditRecord | undefined {
  const { type, user, source, target, outcome } = filter;
  const isTarget = compilePatterns([target ?? '*']);
  const outcomes: readonly string[] | undefined = outcome === 'refused' ? REFUSALS : outcome && [outcome];
  return (stored) => {
    if (!reader.admin && stored.userId !== reader.id) return undefined;
    const entry = reader.admin ? stored : asItsUserKnowsIt(stored);
    const passes =
      (type === undefined || entry.type === type) &&
      (user === undefined || entry.user === user || entry.userId === user) &&
      (source === undefined || entry.source === source) &&
      (outcomes === undefined || outcomes.includes(entry.outcome)) &&
      isTarget(entry.target ?? '');
    return passes ? { ...entry, at: new Date(entry.at).toISOString() } : undefined;
  };
}

/** A cursor holds a position for each journal, and nothing for one that has been read to its end. */
function positionOf(part: string): Position {
  const [block = 0, line = 0] = part.split('-').map(Number);
  return [block, line];
}

/** An admin reads everything, and anyone else their own records. */
export async function queryAudit(bus: Bus, reader: Caller, query: AuditQuery): Promise<AuditPage> {
  const select = selector(reader, query);
  const since = query.since === undefined ? -Infinity : Date.parse(query.since);
  const until = query.until === undefined ? Infinity : Date.parse(query.until);
  const from = query.cursor?.split('.').map(positionOf);

  const readers = await Promise.all(
    JOURNALS.map(async (journal, index) => {
      const entries = bus.journal(journal).backwards(from?.[index]);
      const next = async () => {
        const { value } = await entries.next();
        return value && value.entry.at >= since - DISORDER_MS ? value : undefined;
      };
      return { next, head: await next() };
    }),
  );

  const records: AuditRecord[] = [];
  const deadline = Date.now() + SEARCH_MS;
  while (records.length < query.limit && Date.now() < deadline) {
    const newest = readers.reduce((a, b) => ((b.head?.entry.at ?? 0) > (a.head?.entry.at ?? 0) ? b : a));
    const entry = newest.head?.entry;
    if (!entry) break;
    const record = entry.at >= since && entry.at <= until && select(entry);
    if (record) records.push(record);
    newest.head = await newest.next();
  }

  const positions = readers.map(({ head }) => head?.position.join('-'));
  return { records, next: positions.some(Boolean) ? positions.join('.') : undefined };
}

export async function followAudit(
  bus: Bus,
  reader: Caller,
  filter: AuditFilter,
  listener: (record: AuditRecord) => void,
): Promise<Unsubscribe> {
  const select = selector(reader, filter);
  const subscriptions: Unsubscribe[] = [];
  const stop = (): void => subscriptions.forEach((unsubscribe) => unsubscribe());
  const hear = (entry: AuditEntry): void => {
    const record = select(entry);
    if (record) listener(record);
  };
  try {
    for (const journal of JOURNALS) subscriptions.push(await bus.journal(journal).follow(hear));
  } catch (error) {
    stop();
    throw error;
  }
  return stop;
}
