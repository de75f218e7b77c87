import { ErrorCode, ToolbusError } from '@toolbus/contracts';
import ms from 'ms';

const isSpan = (text: string): text is ms.StringValue => /^\d+(\.\d+)? ?[a-z]+$/i.test(text);

/** A date alone is its start in this machine's time zone, like a time with no zone. */
function dateOf(text: string): number {
  const [, day, time = 'T00:00'] = /^(\d{4}-\d\d-\d\d)([T ].+)?$/.exec(text) ?? [];
  // Date.parse would take 30 February for a day in March.
  const exists = day !== undefined && new Date(day).toJSON()?.startsWith(day);
  return exists ? Date.parse(`${day}T${time.slice(1)}`) : Number.NaN;
}

/** A date, a time, or a span from now, which runs forwards for 1 and backwards for -1. */
export function timeOf(flag: string, text: string | undefined, direction: 1 | -1): string | undefined {
  if (text === undefined) return undefined;
  const time = new Date(isSpan(text) ? Date.now() + direction * ms(text) : dateOf(text));
  if (!Number.isNaN(time.getTime())) return time.toISOString();
  throw new ToolbusError(
    ErrorCode.Invalid,
    `${flag} must be a span such as 30min, 12h or 90d, or a date such as 2027-01-31, not "${text}".`,
  );
}
