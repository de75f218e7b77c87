import type { Bus, Logger } from '@toolbus/bus';
import type { Vault } from './credentials/vault.ts';
import type { Launcher } from './processes/launcher.ts';
import type { ProcessBudget } from './processes/process-budget.ts';
import type { HostPaths } from './host-paths.ts';

/** What the sources on one tool host share. */
export interface Host extends HostPaths {
  readonly bus: Bus;
  readonly log: Logger;
  /** For people: the machine and the process. */
  readonly name: string;
  readonly launcher: Launcher;
  readonly budget: ProcessBudget;
  readonly vault: Vault;
  /** The shared volume of users' saved files. */
  volume(): string;
}
