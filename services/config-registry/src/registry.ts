import type { AuditWriter } from '@toolbus/audit';
import type { Bus, Logger, Mirror } from '@toolbus/bus';
import type { Profile, Settings, StoredServer } from '@toolbus/contracts';
import type { Sealer } from '@toolbus/secrets';

/** What the parts of the registry share. */
export interface Registry {
  readonly bus: Bus;
  readonly log: Logger;
  readonly sealer: Sealer;
  readonly servers: Mirror<StoredServer>;
  readonly settings: Mirror<Settings>;
  /** Those that were made through the API. */
  readonly profiles: Mirror<Profile>;
  readonly audit: AuditWriter;
  /** One replica at a time applies the file and publishes events; any of them serves requests. */
  isLeader(): boolean;
}
