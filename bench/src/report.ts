import type { Entrant } from './contenders/contender.ts';
import { median } from './statistics.ts';
import type { Row } from './suites/scenario.ts';

export const formatFigure = (value: number): string =>
  value.toLocaleString(
    'en-US',
    value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );

function figureCell({ figures }: Row, contender: Entrant): string {
  const rounds = figures.get(contender);
  return rounds ? formatFigure(median(rounds)) : 'refused';
}

function ratioCell({ figures, better, targets }: Row, contender: Entrant): string {
  const peers = [...figures].filter(([{ isPeer }]) => isPeer).map(([, rounds]) => median(rounds));
  const own = figures.get(contender);
  if (!own || peers.length === 0) return '';
  const isHigher = better === 'higher';
  const ratio = median(own) / (isHigher ? Math.max(...peers) : Math.min(...peers));
  const target = targets[contender.name];
  if (target === undefined) return `${ratio.toFixed(2)}x`;
  const isMet = isHigher ? ratio >= target : ratio <= target;
  return `${ratio.toFixed(2)}x (${isHigher ? '≥' : '≤'} ${Number(target.toFixed(2))}: ${isMet ? 'met' : 'missed'})`;
}

/** A Markdown table of the medians, and of Toolbus's ratios to the better peer in each row. */
export function table(rows: readonly Row[], contenders: readonly Entrant[]): string {
  const compared = contenders.some(({ isPeer }) => isPeer) ? contenders.filter(({ isPeer }) => !isPeer) : [];
  const columns = [
    ['', ...rows.map(({ label }) => label)],
    ...contenders.map((each) => [each.name, ...rows.map((row) => figureCell(row, each))]),
    ...compared.map((each) => [`${each.name} / peer`, ...rows.map((row) => ratioCell(row, each))]),
  ].map((cells) => {
    const width = Math.max(...cells.map(({ length }) => length));
    return cells.map((cell) => cell.padEnd(width)).toSpliced(1, 0, '-'.repeat(width));
  });
  const line = (index: number): string => `| ${columns.map((cells) => cells[index]).join(' | ')} |`;
  return Array.from({ length: rows.length + 2 }, (_, index) => line(index)).join('\n');
}
