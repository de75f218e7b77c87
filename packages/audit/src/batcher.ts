import { backoffMs, coalesced, pause, within } from '@toolbus/async';
import { type Journal, JournalBatch, type Logger } from '@toolbus/bus';
import { limits, messageOf } from '@toolbus/contracts';
import { randomId } from '@toolbus/secrets';

/** What a crash can lose. */
const BATCH_MS = 100;
/** What waits in memory while the journal cannot be written. */
const MAX_WAITING = 100_000;

/** Collects entries, and appends them in batches. A batch that fails is tried until it is stored. */
export class Batcher<Entry> {
  readonly #journal: Journal<Entry>;
  readonly #log: Logger;
  readonly #closed = new AbortController();
  #waiting = new JournalBatch<Entry>();
  #dropped = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(journal: Journal<Entry>, log: Logger) {
    this.#journal = journal;
    this.#log = log;
  }

  add(entry: Entry): void {
    if (this.#waiting.size < MAX_WAITING) this.#waiting.add(entry);
    else this.#dropped++;
    this.#timer ??= setTimeout(() => void this.flush(), BATCH_MS);
  }

  /** Resolves once all that was added before is stored. */
  readonly flush = coalesced(async () => {
    const [batch, id] = [this.#waiting, randomId()];
    this.#waiting = new JournalBatch();
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#dropped > 0) this.#log.error({ records: this.#dropped }, 'audit records were lost');
    this.#dropped = 0;
    for (let failures = 0; batch.size > 0 && !this.#closed.signal.aborted; failures++) {
      try {
        return await this.#journal.append(batch, id);
      } catch (error) {
        this.#log.error({ cause: messageOf(error) }, 'the audit log cannot be written; trying again');
        await pause(backoffMs(Math.min(failures, 3)), this.#closed.signal);
      }
    }
  });

  async close(): Promise<void> {
    const isStored = await within(
      limits.drainMs,
      this.flush().then(() => true),
    );
    if (!isStored) this.#log.error('the last audit records were lost, as they could not be written in time');
    this.#closed.abort();
  }
}
