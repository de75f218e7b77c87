import { dirname } from 'node:path';
import { type RemoteEntry, secretsOf, type ServerEntry } from '@toolbus/contracts';
import { digest } from '@toolbus/secrets';
import { adviceFor } from './credentials/advice.ts';
import { Loan } from './credentials/loan.ts';
import type { Host } from './host.ts';
import { linkToProcess } from './links/process-link.ts';
import { startServerProcess } from './processes/server-process.ts';
import type { SourceSpec } from './source-spec.ts';
import { expandValues, expandVariables, redactorFor } from './variables.ts';

type OpenLink = SourceSpec['links'][number];

function remoteLinks(entry: RemoteEntry, loan: Loan): OpenLink[] {
  async function connect() {
    const { AuthorizedHttp } = await import('./links/authorized-http.ts');
    const headers = { ...expandValues(entry.headers), ...loan.secrets };
    return new AuthorizedHttp(expandVariables(entry.url), headers, loan);
  }
  const sse: OpenLink = async (events) =>
    (await import('./links/sse-link.ts')).openSseLink(await connect(), events);
  const http: OpenLink = async (events) =>
    new (await import('./links/http-link.ts')).HttpLink(await connect(), events);
  // Several clients' configs give a URL and no type, so "http" may well be the older transport.
  return entry.type === 'sse' ? [sse] : [http, sse];
}

/** `entry` has its secrets open. Relative paths start at the file that declares it. */
export function serverSpec(entry: ServerEntry, file: string | undefined, host: Host): SourceSpec {
  const folder = file === undefined ? process.cwd() : dirname(file);
  // The registry applies these to the catalog, and no instance needs to know.
  const { prefix: _prefix, hideTools: _hideTools, pinned: _pinned, ...running } = entry;
  const version = digest(JSON.stringify([running, folder]));
  const locker = host.vault.lockerFor(entry);
  const redact = redactorFor(Object.values(secretsOf(entry) ?? {}), JSON.stringify(entry));

  function lend(user: string | undefined): Pick<SourceSpec, 'links' | 'redact'> {
    const loan = new Loan(locker, user);
    const links: OpenLink[] =
      entry.type === 'stdio'
        ? [
            async (events) =>
              linkToProcess(
                await startServerProcess(entry, folder, host, loan, (line) => events.stderr(line)),
                events,
                false,
              ),
          ]
        : remoteLinks(entry, loan);
    return { links, redact: (text) => redact(loan.redact(text)) };
  }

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
    ...lend(undefined),
    credentials: {
      awaitsSecrets: locker.missingSecrets(undefined).length > 0,
      isConnectable: () => locker.isConnectable(undefined),
      hasOwn: (user) => locker.hasOwn(user),
      lend,
      advise: (caller) => adviceFor(host.bus, locker, caller),
    },
  };
}
