import { dirname, resolve } from 'node:path';
import {
  mapSecrets,
  MASK,
  type RemoteEntry,
  replaceVariables,
  secretsOf,
  type ServerEntry,
  type StdioEntry,
} from '@toolbus/contracts';
import { digest } from '@toolbus/secrets';
import type { Host } from './host.ts';
import { LinkError } from './links/link.ts';
import { linkToProcess } from './links/process-link.ts';
import { makeInstanceFolders, serverEnvironment } from './processes/environment.ts';
import type { SourceSpec } from './source-spec.ts';

/** Masking shorter values, such as "1" or "true", would garble the text and hide nothing. */
const SHORTEST_SECRET = 6;

function valueOf(name: string, fallback?: string): string | undefined {
  // The entry picks the name, and "constructor" is on every object.
  const value = Object.hasOwn(process.env, name) ? process.env[name] : undefined;
  return value || (fallback ?? value);
}

function expand(text: string): string {
  return replaceVariables(text, (name, fallback) => {
    const chosen = valueOf(name, fallback);
    if (chosen === undefined)
      throw new LinkError(`the variable ${name} is not set. Set it where Toolbus runs`);
    return chosen;
  });
}

function redactorFor(entry: ServerEntry): (text: string) => string {
  const variables: string[] = [];
  replaceVariables(JSON.stringify(entry), (name) => String(variables.push(valueOf(name) ?? '')));
  const values = Object.values(secretsOf(entry) ?? {}).map((value) =>
    replaceVariables(value, (name, fallback) => valueOf(name, fallback) ?? ''),
  );
  // Word by word too: a server may quote the token without its "Bearer", or one line of a key.
  const secrets = [...values, ...variables]
    .flatMap((value) => [value, JSON.stringify(value).slice(1, -1), ...value.split(/\s+/)])
    .filter((value) => value.length >= SHORTEST_SECRET && value !== 'Bearer')
    .toSorted((a, b) => b.length - a.length);
  return (text) => secrets.reduce((masked, secret) => masked.replaceAll(secret, MASK), text);
}

const expandedSecrets = (entry: ServerEntry): Record<string, string> | undefined =>
  secretsOf(mapSecrets(entry, expand));

function stdioLinks(entry: StdioEntry, folder: string, { children, dataDir }: Host): SourceSpec['links'] {
  return [
    async (events, user) => {
      const folders = await makeInstanceFolders(dataDir, entry.name, user);
      const child = await children.start({
        command: expand(entry.command),
        args: (entry.args ?? []).map(expand),
        env: { ...serverEnvironment(folders), ...expandedSecrets(entry) },
        cwd: resolve(folder, expand(entry.cwd ?? '.')),
      });
      return linkToProcess(child, events, false);
    },
  ];
}

function remoteLinks(entry: RemoteEntry): SourceSpec['links'] {
  const sse: SourceSpec['links'][number] = async (events) =>
    (await import('./links/sse-link.ts')).openSseLink(expand(entry.url), expandedSecrets(entry), events);
  const http: SourceSpec['links'][number] = async (events) =>
    new (await import('./links/http-link.ts')).HttpLink(expand(entry.url), expandedSecrets(entry), events);
  // Several clients' configs give a URL and no type, so "http" may well be the older transport.
  return entry.type === 'sse' ? [sse] : [http, sse];
}

/** `entry` has its secrets open. Relative paths start at the file that declares it. */
export function serverSpec(entry: ServerEntry, file: string | undefined, host: Host): SourceSpec {
  const folder = file === undefined ? process.cwd() : dirname(file);
  // The registry applies these two to the catalog, and no instance needs to know.
  const { prefix: _prefix, hideTools: _hideTools, ...running } = entry;
  return {
    name: entry.name,
    kind: 'server',
    label: `Server "${entry.name}"`,
    version: digest(JSON.stringify([running, folder])),
    instances: entry.instances,
    timeouts: entry.timeouts,
    runsProcess: entry.type === 'stdio',
    era: entry.type === 'sse' ? 'legacy' : entry.era,
    roots: entry.roots && JSON.stringify({ roots: entry.roots }),
    links: entry.type === 'stdio' ? stdioLinks(entry, folder, host) : remoteLinks(entry),
    redact: redactorFor(entry),
  };
}
