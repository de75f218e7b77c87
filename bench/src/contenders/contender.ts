import type { ChildProcess } from 'node:child_process';
import type { Endpoint } from '../load/session.ts';
import type { ProcessGroup } from '../processes.ts';

/** One way to run a contender and to talk to it. */
export interface Setup {
  readonly revision: string;
  readonly flags: readonly string[];
}

export interface Launch {
  readonly group: ProcessGroup;
  readonly flags: readonly string[];
  /** The start of the path of each CPU profile to write. */
  readonly profile: string | undefined;
  /** For Toolbus, in place of the config that has only the echo server. */
  readonly config?: object;
}

/** A gateway that has been started, and may not be listening yet. */
export interface Started {
  readonly startedAt: number;
  /** Its own, without the echo server or NATS. */
  readonly processes: readonly ChildProcess[];
  readonly endpoint: Endpoint;
  /** For Toolbus: how Node was told to run the process that clients talk to. */
  readonly front?: { readonly args: readonly string[]; readonly env: NodeJS.ProcessEnv };
  /** Makes an ordinary user, where it has users. */
  addUser?(): Promise<Endpoint>;
}

/** A column of a table. */
export interface Entrant {
  readonly name: string;
  readonly isPeer: boolean;
  /** Runs while there still is a network. */
  fetch?(): void;
}

export interface Contender extends Entrant {
  /** It cannot be told to listen on loopback only. */
  readonly bindsWidely?: boolean;
  /** The first is the one whose launch is timed. */
  readonly setups: readonly [Setup, ...Setup[]];
  start(launch: Launch): Promise<Started>;
}
