import type { Bus, Logger } from '@toolbus/bus';
import type { Children } from './processes/children.ts';
import type { ProcessBudget } from './processes/process-budget.ts';

export interface HostPaths {
  readonly dataDir: string;
  /** The script that runs a plugin group. */
  readonly pluginWorker: string;
  /** The plugin groups that come with Toolbus. */
  readonly bundledGroups: string;
}

/** What the sources on one tool host share. */
export interface Host extends HostPaths {
  readonly bus: Bus;
  readonly log: Logger;
  /** For people: the machine and the process. */
  readonly name: string;
  readonly children: Children;
  readonly budget: ProcessBudget;
}
