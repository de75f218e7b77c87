import type { Bus } from '@toolbus/bus';
import type { EgressPolicy } from '@toolbus/egress';
import type { UserFiles } from '@toolbus/user-files';
import type { HtmlReader } from './html/reader.ts';
import type { Sessions } from './sessions/sessions.ts';

/** What the tools of one agent share. */
export interface Agent {
  readonly bus: Bus;
  readonly files: UserFiles;
  readonly policy: EgressPolicy;
  readonly sessions: Sessions;
  readonly html: HtmlReader;
}
