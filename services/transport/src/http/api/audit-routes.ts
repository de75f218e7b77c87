import { followAudit, queryAudit } from '@toolbus/audit';
import { AuditFilter, AuditPage, AuditQuery, AuditRecord } from '@toolbus/contracts';
import { route, streamRoute } from './route.ts';

export const auditRoutes = [
  route({
    method: 'GET',
    path: '/audit',
    access: 'user',
    summary: 'Search the audit log: all of it for an admin, else your own records',
    query: AuditQuery,
    response: AuditPage,
    handle: ({ bus, caller, query }) => queryAudit(bus, caller, query),
  }),
  streamRoute({
    method: 'GET',
    path: '/audit/follow',
    access: 'user',
    summary: 'Follow new audit records: all of them for an admin, else your own',
    query: AuditFilter,
    event: AuditRecord,
    follow: ({ bus, caller, query }, send) => followAudit(bus, caller, query, send),
  }),
];
