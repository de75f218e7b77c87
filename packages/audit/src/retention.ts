import type { Bus, Logger, Mirror, Service } from '@toolbus/bus';
import { coalesced } from '@toolbus/async';
import { auditedCalls, auditedChanges, CURRENT, messageOf, MiB, type Settings } from '@toolbus/contracts';

const HOUR_MS = 60 * 60 * 1000;
const CHANGES_SHARE = 1 / 8;

/** Keeps the audit log within its age and size. */
export function keepAuditBounded(bus: Bus, config: Mirror<Settings>, log: Logger): Service {
  let last: Promise<void> | undefined;
  const retain = coalesced(async () => {
    const audit = config.values.get(CURRENT)?.audit;
    if (!audit) return;
    const maxAgeMs = Math.round(audit.retentionDays * 24 * HOUR_MS);
    const bytes = audit.maxMegabytes * MiB;
    try {
      await bus.journal(auditedChanges).retain({ maxAgeMs, maxBytes: bytes * CHANGES_SHARE });
      await bus.journal(auditedCalls).retain({ maxAgeMs, maxBytes: bytes * (1 - CHANGES_SHARE) });
    } catch (error) {
      log.error({ cause: messageOf(error) }, 'the bounds in "audit" could not be applied');
    }
  });
  const apply = (): void => void (last = retain());
  const timer = setInterval(apply, HOUR_MS);
  const unsubscribe = config.onChange(apply);
  apply();
  return {
    async stop() {
      clearInterval(timer);
      unsubscribe();
      await last;
    },
  };
}
