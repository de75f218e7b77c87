import { within } from '@toolbus/async';
import type { Bus, Logger } from '@toolbus/bus';
import {
  auditedCalls,
  auditedChanges,
  type AuditEntry,
  AuditSettings,
  CURRENT,
  settings,
} from '@toolbus/contracts';
import { Batcher } from './batcher.ts';

const DEFAULTS = AuditSettings.parse({});
const CHANGE_WAIT_MS = 1000;

export interface AuditWriter {
  settings(): AuditSettings;
  /** For calls and refusals: it only joins the next batch. */
  record(entry: AuditEntry): void;
  /** Resolves once they are stored, or after a second. */
  recordChanges(entries: readonly AuditEntry[]): Promise<void>;
  close(): Promise<void>;
}

export async function openAuditWriter(bus: Bus, log: Logger): Promise<AuditWriter> {
  const config = await bus.store(settings).mirror();
  const calls = new Batcher(bus.journal(auditedCalls), log);
  const changes = new Batcher(bus.journal(auditedChanges), log);
  const current = (): AuditSettings => config.values.get(CURRENT)?.audit ?? DEFAULTS;
  return {
    settings: current,
    record(entry) {
      if (current().enabled) calls.add(entry);
    },
    // Also while auditing is off, so that switching it off leaves a trace.
    async recordChanges(entries) {
      for (const entry of entries) changes.add(entry);
      await within(CHANGE_WAIT_MS, changes.flush());
    },
    async close() {
      await Promise.all([calls.close(), changes.close()]);
    },
  };
}

/** Text that a client or a server chose, cut to a length that a record can afford. */
export const clipped = (text: string, length = 500): string =>
  text.length <= length ? text : `${text.slice(0, length)}…`;
