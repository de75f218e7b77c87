import { backoffMs, coalesced, pause, within } from '@toolbus/async';
import type { Journal, Logger } from '@toolbus/bus';
import { limits, messageOf } from '@toolbus/contracts';
import { randomId } from '@toolbus/secrets';

/** What a crash can lose. It is also short enough for most entries to die in the young heap. */
const BATCH_MS = 100;
/** What waits in memory while the journal cannot be written. */
const MAX_WAITING = 100_000;

/** Collects entries, and appends them in batches. A batch that fails is tried until it is stored. */
export class Batcher<Entry> {
  readonly #journal: Journal<Entry>;
  readonly #log: Logger;
  readonly #closed = new AbortController();
  #waiting: Entry[] = [];
  #dropped = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(journal: Journal<Entry>, log: Logger) {
    this.#journal = journal;
    this.#log = log;
  }

  add(entry: Entry): void {
    if (this.#waiting.length < MAX_WAITING) this.#waiting.push(entry);
    else this.#dropped++;
    this.#timer ??= setTimeout(() => void this.flush(), BATCH_MS);
  }

  /** Resolves once all that was added before is stored. */
  readonly flush = coalesced(async () => {
    const [batch, id] = [this.#waiting, randomId()];
    this.#waiting = [];
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#dropped > 0) this.#log.error({ records: this.#dropped }, 'audit records were lost');
    this.#dropped = 0;
    for (let failures = 0; batch.length > 0 && !this.#closed.signal.aborted; failures++) {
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
