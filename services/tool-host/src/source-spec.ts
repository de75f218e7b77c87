import type { Caller, InstanceMode, JsonText, Listing, Timeouts } from '@toolbus/contracts';
import type { Link, LinkEvents } from './links/link.ts';

export type Era = 'legacy' | 'modern';

/** How a source that takes credentials looks to its supervisor. No user stands for the team. */
export interface SourceCredentials {
  /** Its shared instance runs without a secret that each user has to give. */
  readonly awaitsSecrets: boolean;
  /** Its entry says that users bring credentials, or it is known to ask for a login. */
  isConnectable(): boolean;
  hasOwn(user: string): boolean;
  /** The parts of the spec that hold what this user has now. */
  lend(user: string | undefined): Pick<SourceSpec, 'links' | 'redact'>;
  /** Why the server would not take the caller's call, and how to connect. */
  advise(caller: Caller): Promise<string>;
}

/** All that the supervisor needs to run a source, whichever kind it is. */
export interface SourceSpec {
  readonly name: string;
  readonly kind: 'server' | 'plugin';
  /** For the start of a sentence: `Server "files"`. */
  readonly label: string;
  /** Running instances are replaced when this changes. */
  readonly version: string;
  /** The part of the version that an admin sets. What ran under earlier settings may not stand in for a broken version. */
  readonly settingsVersion: string;
  readonly instances: InstanceMode;
  readonly timeouts: Timeouts;
  readonly runsProcess: boolean;
  readonly era?: Era;
  readonly roots?: JsonText;
  /** Known without running it. */
  readonly listing?: Listing;
  /** The ways to reach it: the next is tried when one turns out to be the wrong transport. */
  readonly links: readonly ((events: LinkEvents, user: string | undefined) => Promise<Link>)[];
  readonly credentials?: SourceCredentials;
  /** Masks its secrets in text that it wrote. */
  redact(text: string): string;
}
