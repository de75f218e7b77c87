import { type AuditWriter, clipped } from '@toolbus/audit';
import { type AuditEntry, ErrorCode, ToolbusError } from '@toolbus/contracts';
import type { Reply } from '../replies.ts';
import type { Route } from './route.ts';

const DETAIL_LENGTH = 4000;

const isRecorded = (route: Route): boolean =>
  !('event' in route) && (route.method === 'GET' ? route.audited !== undefined : !route.changesNothing);

export interface ApiAudit {
  /** Resolves once an admin's change is on record. */
  done(detail: string | undefined): Promise<void>;
  failed(error: unknown): void;
}

/** Records changes, and every request that is forbidden. Never a body, which can hold secrets. */
export function auditRequest(audit: AuditWriter, route: Route, path: string, reply: Reply): ApiAudit {
  const { caller } = reply;
  const startedAt = performance.now();
  const entry = (outcome: AuditEntry['outcome']): AuditEntry => ({
    at: Date.now(),
    type: 'api',
    user: caller.name,
    userId: caller.id,
    client: reply.response.req.headers['user-agent']?.slice(0, 100),
    method: route.method,
    target: clipped(path),
    outcome,
    durationMs: Math.round(performance.now() - startedAt),
  });

  return {
    async done(detail) {
      if (!isRecorded(route)) return;
      const change = { ...entry('ok'), detail: detail && clipped(detail, DETAIL_LENGTH) };
      if (route.access === 'admin') await audit.recordChanges([change]);
      else audit.record(change);
    },
    failed(error) {
      const errorCode = error instanceof ToolbusError ? error.code : ErrorCode.InternalError;
      const isForbidden = errorCode === ErrorCode.Forbidden;
      if (isForbidden || isRecorded(route))
        audit.record({ ...entry(isForbidden ? 'forbidden' : 'error'), errorCode });
    },
  };
}
