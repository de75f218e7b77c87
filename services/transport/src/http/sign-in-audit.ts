import { type AuditWriter, clipped } from '@toolbus/audit';
import { ErrorCode, type ToolbusError } from '@toolbus/contracts';
import { CredentialRefused } from './identity.ts';

const MINUTE_MS = 60_000;
/** Anyone can send a wrong key, and must not be able to push the other records out that way. */
const RECORDS_PER_MINUTE = 60;

export function createSignInAudit(audit: AuditWriter): (path: string, error: ToolbusError) => void {
  let minute = 0;
  let recorded = 0;
  let skipped = 0;
  return (path, error) => {
    const at = Date.now();
    if (at - minute > MINUTE_MS) [minute, recorded] = [at, 0];
    if (++recorded > RECORDS_PER_MINUTE) {
      skipped++;
      return;
    }
    const caller = error instanceof CredentialRefused ? error.caller : undefined;
    audit.record({
      at,
      type: 'sign-in',
      user: caller?.name,
      userId: caller?.id,
      method: 'bearer',
      target: clipped(path),
      outcome: error.code === ErrorCode.Unavailable ? 'error' : 'unauthorized',
      detail:
        skipped === 0 ? error.message : `${error.message} (${skipped} refusals before it were not recorded)`,
    });
    skipped = 0;
  };
}
