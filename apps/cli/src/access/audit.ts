import { type AuditFilter, AuditPage, AuditRecord, ErrorCode, ToolbusError } from '@toolbus/contracts';
import { AdminClient } from '../admin-client.ts';
import type { AddressOptions } from '../gateway-address.ts';
import { type OutputOptions, paint, plain, printJson } from '../output.ts';
import { differenceLines } from './differences.ts';
import { timeOf } from './times.ts';

interface AuditOptions extends AddressOptions, OutputOptions, AuditFilter {
  readonly since?: string;
  readonly until?: string;
  readonly limit?: number;
  readonly follow?: boolean;
}

const DEFAULT_COUNT = 100;
const PAGE_SIZE = 2000;

const queryOf = (fields: Record<string, string | undefined>): string =>
  new URLSearchParams(
    Object.entries(fields).filter((field): field is [string, string] => field[1] !== undefined),
  ).toString();

function describe(record: AuditRecord): string {
  const { at, user, type, method, target, source, outcome, durationMs, client, detail } = record;
  const words = (...parts: (string | false | undefined)[]): string => plain(parts.filter(Boolean).join('  '));
  const line = [
    paint('dim', at),
    words(user ?? `(${type})`, method, type === 'definition' && source, target),
    paint(outcome === 'ok' ? 'green' : 'yellow', outcome),
    words(durationMs !== undefined && `${durationMs} ms`, client && `via ${client}`, detail),
  ];
  return [line.join('  ').trimEnd(), ...differenceLines(record.differences)].join('\n');
}

/** The newest `count` records, the oldest of them first. */
async function readBack(admin: AdminClient, fields: object, count: number): Promise<AuditRecord[]> {
  const records: AuditRecord[] = [];
  let cursor: string | undefined;
  do {
    const limit = String(Math.min(count - records.length, PAGE_SIZE));
    const page = await admin.request('GET', `/audit?${queryOf({ ...fields, limit, cursor })}`, AuditPage);
    records.push(...page.records);
    cursor = page.next;
  } while (cursor !== undefined && records.length < count);
  return records.toReversed();
}

export async function audit(options: AuditOptions): Promise<void> {
  const { type, user, source, target, outcome, follow } = options;
  const filter = { type, user, source, target, outcome };
  const [since, until] = [timeOf('--since', options.since, -1), timeOf('--until', options.until, -1)];
  if (follow && until)
    throw new ToolbusError(ErrorCode.Invalid, '--follow has no end, so it takes no --until.');
  const print = (record: AuditRecord): void =>
    options.json ? printJson(record, 0) : console.log(describe(record));

  const admin = await AdminClient.find(options);
  // First, so that no record falls between the two. One that is in both is printed once.
  const live = follow ? await admin.events(`/audit/follow?${queryOf(filter)}`, AuditRecord) : undefined;
  const past = await readBack(
    admin,
    { ...filter, since, until },
    options.limit ?? (since ? Infinity : DEFAULT_COUNT),
  );
  past.forEach(print);
  if (!live) {
    if (past.length === 0 && !options.json) console.error('No records match.');
    return;
  }
  const printed = new Map<string, number>();
  for (const text of past.map((record) => JSON.stringify(record)))
    printed.set(text, (printed.get(text) ?? 0) + 1);
  for await (const record of live) {
    const text = JSON.stringify(record);
    const times = printed.get(text) ?? 0;
    if (times > 0) printed.set(text, times - 1);
    else print(record);
  }
}
