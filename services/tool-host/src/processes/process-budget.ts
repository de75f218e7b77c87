import { within } from '@toolbus/async';
import type { Settings } from '@toolbus/contracts';
import pLimit from 'p-limit';
import { LinkError } from '../links/link.ts';

/** A server that is slow to start, or never does, gives up its turn after this long. */
const TURN_MS = 5000;

export interface Evictable {
  /** Whether its process could be stopped with nothing lost. */
  readonly isEvictable: boolean;
  /** Resolves once its process is gone. */
  evict(): Promise<unknown>;
}

/** Says nothing about the source that was refused. */
export class HostFull extends LinkError {}

/** Caps the processes on this host, and how many of them start at once. */
export class ProcessBudget {
  /** Calls that may wait for one instance to start. */
  maxWaitingCalls = Infinity;
  readonly #running = new Set<Evictable>();
  #maxProcesses = Infinity;
  // Two queues, so that a user's first call never waits behind a hundred servers coming up.
  readonly #queues = { background: pLimit(1), awaited: pLimit(1) };

  configure({ maxProcesses, maxStarts, maxWaitingCalls }: Settings['limits']): void {
    this.maxWaitingCalls = maxWaitingCalls;
    this.#maxProcesses = maxProcesses;
    for (const queue of Object.values(this.#queues)) queue.concurrency = maxStarts;
  }

  /** Runs `start` when its turn comes, with a place reserved until `release`. */
  admit<Started>(
    holder: Evictable,
    queue: 'background' | 'awaited',
    start: () => Promise<Started>,
  ): Promise<Started> {
    return new Promise((resolve, reject) => {
      void this.#queues[queue](() => {
        const started = this.#reserve(holder).then(start);
        return within(TURN_MS, started.then(resolve, reject));
      });
    });
  }

  release(holder: Evictable): void {
    this.#running.delete(holder);
  }

  async #reserve(holder: Evictable): Promise<void> {
    const isFull = this.#running.size >= this.#maxProcesses;
    const victim = isFull ? [...this.#running].find(({ isEvictable }) => isEvictable) : undefined;
    if (isFull && !victim) {
      throw new HostFull(
        `this host already runs ${this.#maxProcesses} processes. Raise "limits.maxProcesses", or add a host`,
      );
    }
    this.#running.add(holder);
    await victim?.evict();
  }
}
