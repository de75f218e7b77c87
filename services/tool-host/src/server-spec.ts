import { dirname } from 'node:path';
import { type RemoteEntry, secretsOf, type ServerEntry } from '@toolbus/contracts';
import { digest } from '@toolbus/secrets';
import type { Host } from './host.ts';
import { linkToProcess } from './links/process-link.ts';
import { startServerProcess } from './processes/server-process.ts';
import type { SourceSpec } from './source-spec.ts';
import { expandValues, expandVariables, redactorFor } from './variables.ts';

function remoteLinks(entry: RemoteEntry): SourceSpec['links'] {
  const sse: SourceSpec['links'][number] = async (events) =>
    (await import('./links/sse-link.ts')).openSseLink(
      expandVariables(entry.url),
      expandValues(entry.headers),
      events,
    );
  const http: SourceSpec['links'][number] = async (events) =>
    new (await import('./links/http-link.ts')).HttpLink(
      expandVariables(entry.url),
      expandValues(entry.headers),
      events,
    );
  // Several clients' configs give a URL and no type, so "http" may well be the older transport.
  return entry.type === 'sse' ? [sse] : [http, sse];
}

/** `entry` has its secrets open. Relative paths start at the file that declares it. */
export function serverSpec(entry: ServerEntry, file: string | undefined, host: Host): SourceSpec {
  const folder = file === undefined ? process.cwd() : dirname(file);
  // The registry applies these to the catalog, and no instance needs to know.
  const { prefix: _prefix, hideTools: _hideTools, pinned: _pinned, ...running } = entry;
  const version = digest(JSON.stringify([running, folder]));
  return {
    name: entry.name,
    kind: 'server',
    label: `Server "${entry.name}"`,
    version,
    settingsVersion: version,
    instances: entry.instances,
    timeouts: entry.timeouts,
    runsProcess: entry.type === 'stdio',
    era: entry.type === 'sse' ? 'legacy' : entry.era,
    roots: entry.roots && JSON.stringify({ roots: entry.roots }),
    links:
      entry.type === 'stdio'
        ? [
            async (events, user) =>
              linkToProcess(
                await startServerProcess(entry, folder, host, user, (line) => events.stderr(line)),
                events,
                false,
              ),
          ]
        : remoteLinks(entry),
    redact: redactorFor(Object.values(secretsOf(entry) ?? {}), JSON.stringify(entry)),
  };
}
