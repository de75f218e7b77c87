import * as z from 'zod';
import type { Peer } from './peer.ts';

export const TICK_MS = 250;
export const TICKS_PER_ANNOUNCEMENT = 4;
const SILENCE_MS = 3000;
/** Ticks are not in step with announcements, so a sender may give up one tick early. This is sooner still. */
export const LATE_MS = SILENCE_MS - 2 * TICK_MS;

// Silence is counted in our own ticks, not read off a clock. When this process is the one that stalled,
// everybody's announcements are waiting in its socket, and it must not give them all up first.
const LOST_AFTER_TICKS = SILENCE_MS / TICK_MS;
const DOUBTFUL_AFTER_TICKS = TICKS_PER_ANNOUNCEMENT + 2;

export const Announcement = z.object({
  replica: z.string(),
  clock: z.number(),
  /** Changes when the replica reconnects, and so may have missed messages. */
  connectedAt: z.number(),
  serves: z.array(z.string()),
  leaving: z.boolean().optional(),
});
export type Announcement = z.infer<typeof Announcement>;

interface Member {
  readonly peer: Peer;
  connectedAt?: number;
  serves: ReadonlySet<string>;
  silentTicks: number;
}

const isDoubtful = (member: Member): number => Number(member.silentTicks >= DOUBTFUL_AFTER_TICKS);

const byReadiness = (a: Member, b: Member): number =>
  isDoubtful(a) - isDoubtful(b) ||
  a.peer.callsInFlight - b.peer.callsInFlight ||
  a.peer.lastCall - b.peer.lastCall;

/** Who is alive and what they serve. A queue group cannot tell us: it keeps a frozen process for minutes. */
export class Roster {
  readonly #members = new Map<string, Member>();
  readonly #createPeer: (id: string) => Peer;
  readonly #onChange: () => void;

  constructor(createPeer: (id: string) => Peer, onChange: () => void) {
    this.#createPeer = createPeer;
    this.#onChange = onChange;
  }

  /** Most ready first. */
  serving(subject: string): Peer[] {
    const members = [];
    for (const member of this.#members.values()) if (member.serves.has(subject)) members.push(member);
    return (members.length > 1 ? members.toSorted(byReadiness) : members).map(({ peer }) => peer);
  }

  heardFrom(replica: string, clock: number): Peer {
    return this.#touch(replica, clock).peer;
  }

  /** Returns whether the replica is new to us. */
  announced({ replica, clock, connectedAt, serves, leaving }: Announcement): boolean {
    const known = this.#members.get(replica)?.connectedAt;
    if (known !== undefined && known !== connectedAt) this.#lose(replica, 'lost its connection to NATS');
    const member = this.#touch(replica, clock);
    member.connectedAt = connectedAt;
    this.#setServed(member, serves);
    if (leaving) this.left(replica);
    return known !== connectedAt;
  }

  /** Gets no more calls. Those that it has get a moment, for replies and bounces that are on their way. */
  left(replica: string): Peer | undefined {
    const member = this.#members.get(replica);
    if (!member) return undefined;
    member.silentTicks = Math.max(member.silentTicks, LOST_AFTER_TICKS - 2);
    this.#setServed(member, []);
    return member.peer;
  }

  tick(): void {
    for (const [replica, member] of this.#members) {
      if (++member.silentTicks >= LOST_AFTER_TICKS) this.#lose(replica, 'stopped answering');
    }
  }

  loseAll(cause: string): Peer[] {
    const peers = [...this.#members.values()].map(({ peer }) => peer);
    for (const { id } of peers) this.#lose(id, cause);
    return peers;
  }

  #touch(replica: string, clock: number): Member {
    let member = this.#members.get(replica);
    if (!member) {
      member = { peer: this.#createPeer(replica), serves: new Set(), silentTicks: 0 };
      this.#members.set(replica, member);
    }
    member.silentTicks = 0;
    member.peer.outbox.peerClock = clock;
    return member;
  }

  #setServed(member: Member, serves: readonly string[]): void {
    if (serves.length === member.serves.size && serves.every((subject) => member.serves.has(subject))) return;
    member.serves = new Set(serves);
    this.#onChange();
  }

  #lose(replica: string, cause: string): void {
    const member = this.#members.get(replica);
    this.#members.delete(replica);
    member?.peer.lose(cause);
    this.#onChange();
  }
}
