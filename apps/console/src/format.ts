const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

export const count = (value: number): string =>
  value < 100_000 ? value.toLocaleString('en') : compact.format(value);

export const counted = (value: number, noun: string): string =>
  `${count(value)} ${noun}${value === 1 ? '' : 's'}`;

export function duration(ms: number): string {
  if (ms < 1000) return `${Number(ms.toFixed(ms < 10 ? 1 : 0))} ms`;
  return ms < 120_000 ? `${Number((ms / 1000).toFixed(1))} s` : `${Math.round(ms / 60_000)} min`;
}

export function bytes(size: number): string {
  if (size < 1024) return `${size} B`;
  return size < 2 ** 20 ? `${Math.round(size / 1024)} KiB` : `${Number((size / 2 ** 20).toFixed(1))} MiB`;
}

const days = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const times = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' });

export const dateTime = (at: string | number): string => days.format(new Date(at));

/** With the day only if that is not today. */
export function moment(at: string | number): string {
  const date = new Date(at);
  return (date.toDateString() === new Date().toDateString() ? times : days).format(date);
}

export const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

/** A server's link must never be a script. */
export const isWebUrl = (url: string): boolean => /^https?:\/\//i.test(url);
