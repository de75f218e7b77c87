import type { JournalContract } from '@toolbus/contracts';
import type { Logger } from 'pino';
import type { Journal, Retention, Unsubscribe } from './bus.ts';

/** What an engine provides for one journal: numbered blocks of lines, where a block can only grow. */
export interface Blocks {
  /** The most characters that `append` takes at once. */
  readonly maxLength: number;
  append(lines: string, id: string): Promise<void>;
  /** From the newest block, or the one numbered `from`, to the oldest. */
  backwards(from?: number): AsyncIterable<{ block: number; lines: string }>;
  follow(listener: (lines: string) => void): Promise<Unsubscribe>;
  retain(retention: Retention): Promise<void>;
}

/** What follows the last line break was cut short by a crash, or is still being written. */
const wholeLines = (lines: string): string[] => lines.split('\n').slice(0, -1);

export function createJournal<Entry>(
  contract: JournalContract<Entry>,
  blocks: Blocks,
  log: Logger,
): Journal<Entry> {
  function parse(line: string): Entry | undefined {
    try {
      return contract.entry.parse(JSON.parse(line));
    } catch {
      log.warn({ journal: contract.name }, 'an entry that cannot be read was skipped');
      return undefined;
    }
  }

  function* pieces(entries: readonly Entry[]): Generator<string> {
    let lines = '';
    for (const entry of entries) {
      const line = `${JSON.stringify(entry)}\n`;
      if (line.length > blocks.maxLength) {
        log.error({ journal: contract.name, length: line.length }, 'an entry was too large to store');
        continue;
      }
      if (lines.length + line.length > blocks.maxLength) {
        yield lines;
        lines = '';
      }
      lines += line;
    }
    if (lines !== '') yield lines;
  }

  return {
    async append(entries, batchId) {
      let count = 0;
      for (const lines of pieces(entries)) await blocks.append(lines, `${batchId}.${count++}`);
    },

    async *backwards(from) {
      for await (const { block, lines } of blocks.backwards(from?.[0])) {
        const texts = wholeLines(lines).slice(0, block === from?.[0] ? from[1] + 1 : undefined);
        for (let line = texts.length - 1; line >= 0; line--) {
          const entry = parse(texts[line] ?? '');
          if (entry !== undefined) yield { entry, position: [block, line] };
        }
      }
    },

    follow: (listener) =>
      blocks.follow((lines) => {
        for (const entry of wholeLines(lines).map(parse)) if (entry !== undefined) listener(entry);
      }),

    retain: (retention) => blocks.retain(retention),
  };
}
