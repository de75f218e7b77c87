import type { SourceStatus } from '@toolbus/contracts';

/** Where each user signs in for themselves, the shared instance never does: one who has is told how their own is. */
export function asSeenByUser(source: SourceStatus): SourceStatus {
  const { status, own } = source;
  if (status !== 'needs-auth' || own?.status !== 'connected') return source;
  return { ...source, status: own.status, serverInfo: own.serverInfo, errorMessage: undefined };
}
