import { ErrorCode, type Limits, MiB, ToolbusError } from '@toolbus/contracts';

const MINUTE_MS = 60_000;
/** Nobody knows when a call will end. */
const SLOT_RETRY_MS = 1000;
/** Half of what a dispatcher holds for everyone. */
const MAX_HELD_MIB = 512;

/** What a request holds while it runs. */
export type Slot = 'concurrentCalls' | 'openStreams';

export interface Usage extends Record<Slot, number> {
  /** A bucket that holds a minute's calls, and fills evenly. */
  tokens: number;
  filledAt: number;
  heldBytes: number;
}

function refusal(limit: string, waitMs: number): ToolbusError {
  const retryAfterMs = Math.ceil(waitMs);
  return new ToolbusError(
    ErrorCode.RateLimited,
    `You are at your limit of ${limit}, so this request did not run. Try again in ${Math.ceil(retryAfterMs / 1000)} s.`,
    { retryAfterMs },
  );
}

/** Counts each user apart, and refuses at once: with no shared queue, one user's flood delays nobody else. */
export class UserLimits {
  readonly #usage = new Map<string, Usage>();
  readonly #limits: () => Limits;

  constructor(limits: () => Limits) {
    this.#limits = limits;
  }

  /** Counts a request, or throws. */
  admit(user: string, slot: Slot | undefined, bytes: number, now: number): Usage {
    const limits = this.#limits();
    const rate = limits.callsPerMinute;
    let usage = this.#usage.get(user);
    if (!usage)
      this.#usage.set(
        user,
        (usage = { tokens: rate, filledAt: now, heldBytes: 0, concurrentCalls: 0, openStreams: 0 }),
      );
    usage.tokens = Math.min(rate, usage.tokens + ((now - usage.filledAt) * rate) / MINUTE_MS);
    usage.filledAt = now;

    if (usage.tokens < 1)
      throw refusal(`${rate} ("limits.callsPerMinute")`, ((1 - usage.tokens) * MINUTE_MS) / rate);
    if (slot && usage[slot] >= limits[slot])
      throw refusal(`${limits[slot]} ("limits.${slot}")`, SLOT_RETRY_MS);
    if (usage.heldBytes + bytes > MAX_HELD_MIB * MiB)
      throw refusal(`${MAX_HELD_MIB} MiB of arguments under way`, SLOT_RETRY_MS);
    usage.heldBytes += bytes;
    usage.tokens--;
    if (slot) usage[slot]++;
    return usage;
  }

  release(usage: Usage, slot: Slot | undefined, bytes: number): void {
    usage.heldBytes -= bytes;
    if (slot) usage[slot]--;
  }
}
