import { type AuditWriter, clipped } from '@toolbus/audit';
import type { Bus, Intake } from '@toolbus/bus';
import {
  type AuditEntry,
  BROWSER_SOURCE,
  type Caller,
  deleteSavedFile,
  deleteUsableFile,
  ErrorCode,
  type FileSettings,
  hasCode,
  listSavedFiles,
  listUsableFiles,
  readSavedFile,
  startDownload,
} from '@toolbus/contracts';
import { fileUri, noSuchFile } from '@toolbus/user-files';
import type { Denial } from './access.ts';
import { isResultUri } from './discovery/large-results.ts';
import type { Views } from './views.ts';

interface Parts {
  readonly bus: Bus;
  readonly views: Views;
  readonly audit: AuditWriter;
  readonly fileSettings: () => FileSettings;
}

/** The ways to a saved file that are not MCP, under the same access as those that are. */
export function serveSavedFiles({ bus, views, audit, fileSettings }: Parts): Intake[] {
  /** A result that was set aside came from a call that was allowed, and is no part of the browser. */
  function denialOf(caller: Caller, path: string, tool?: string): Denial | undefined {
    const uri = fileUri(path);
    if (isResultUri(uri) && !views.deniesFixed(caller, 'read_result')) return undefined;
    return (
      views.denialOf(caller, BROWSER_SOURCE, 'resources', uri) ??
      (tool === undefined ? undefined : views.denialOf(caller, BROWSER_SOURCE, 'tools', tool))
    );
  }

  return [
    bus.serve(startDownload, async ({ caller, path, client, isHead }) => {
      const startedAt = performance.now();
      const record = (ending: Pick<AuditEntry, 'outcome'> & Partial<AuditEntry>): void =>
        audit.record({
          at: Date.now(),
          type: 'call',
          user: caller.name,
          userId: caller.id,
          client: client && clipped(client, 100),
          method: 'download',
          target: clipped(fileUri(path)),
          durationMs: Math.round(performance.now() - startedAt),
          ...ending,
        });
      const denial = denialOf(caller, path);
      try {
        if (denial) throw noSuchFile(path, fileSettings());
        const piece = await bus.request(readSavedFile, { user: caller.id, path, offset: 0 });
        record({ outcome: 'ok', responseBytes: isHead ? 0 : piece.size });
        return piece;
      } catch (error) {
        record(denial ?? { outcome: hasCode(error, ErrorCode.NotFound) ? 'unknown' : 'error' });
        throw error;
      }
    }),

    bus.serve(listUsableFiles, async ({ caller }) =>
      (await bus.request(listSavedFiles, { user: caller.id })).filter(({ path }) => !denialOf(caller, path)),
    ),

    bus.serve(deleteUsableFile, ({ caller, path }) => {
      if (denialOf(caller, path, 'delete_saved_file')) throw noSuchFile(path, fileSettings());
      return bus.request(deleteSavedFile, { user: caller.id, path });
    }),
  ];
}
