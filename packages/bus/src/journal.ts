import { type JournalContract, MiB } from '@toolbus/contracts';
import type { Logger } from 'pino';
import type { Journal, Retention, Unsubscribe } from './bus.ts';

const NEWLINE = 0x0a;
/** Room for the largest audit record. No more, as readers fetch whole blocks, several ahead. */
export const BLOCK_BYTES = MiB / 2;

/** What an engine provides for one journal: numbered blocks of lines, where a block can only grow. */
export interface Blocks {
  /** The most that `append` takes at once. */
  readonly maxBytes: number;
  append(lines: Buffer, id: string): Promise<void>;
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

  function* pieces(lines: Buffer): Generator<Buffer> {
    while (lines.length > 0) {
      const fitting = lines.subarray(0, blocks.maxBytes).lastIndexOf(NEWLINE) + 1;
      const bytes = fitting || lines.indexOf(NEWLINE) + 1;
      if (fitting > 0) yield lines.subarray(0, bytes);
      else log.error({ journal: contract.name, bytes }, 'an entry was too large to store');
      lines = lines.subarray(bytes);
    }
  }

  return {
    async append(batch, batchId) {
      let count = 0;
      for (const lines of pieces(batch.toBuffer())) await blocks.append(lines, `${batchId}.${count++}`);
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
