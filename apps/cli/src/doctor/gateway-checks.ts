import { Caller, Finding, messageOf, ReplicaInfo, type SourceStatus } from '@toolbus/contracts';
import * as z from 'zod';
import type { AdminClient } from '../admin-client.ts';
import { SERVICES } from '../commands/serve.ts';
import { getStatuses } from '../servers/requests.ts';
import { splitRemedy } from './machine-checks.ts';

const STDERR_LINES = 3;

const quoted = (name: string): string =>
  /^[\w.-]+$/.test(name) ? name : `'${name.replaceAll("'", `'\\''`)}'`;

function checkReplicas(url: URL, replicas: readonly ReplicaInfo[]): Finding[] {
  const versions = [...new Set(replicas.map(({ version }) => version))];
  const missing = SERVICES.filter((name) => !replicas.some(({ services }) => services.includes(name)));
  const message = `Toolbus ${versions.join(' and ')} answers at ${url.origin}.`;
  return [
    versions.length > 1
      ? { check: 'gateway', level: 'warning', message, remedy: 'Finish upgrading the older replicas.' }
      : { check: 'gateway', level: 'ok', message },
    ...missing.map((name): Finding => ({
      check: 'gateway',
      level: name === 'browser-agent' ? 'warning' : 'problem',
      message: `No ${name} is running.`,
      remedy: `Start one with "toolbus serve --nats URL --only ${name}".`,
    })),
    {
      check: 'nats',
      level: 'ok',
      message: replicas.some(({ bus }) => bus === 'nats')
        ? `Replicas that reach each other over NATS: ${replicas.length}.`
        : 'Not needed: the gateway is one process.',
    },
  ];
}

function checkSource({ name, kind, ...source }: SourceStatus): Finding {
  const about = { check: 'source', subject: name } as const;
  // A source can be connected as a whole while one host, or the admin's own instance, fails.
  const failed = [source, ...source.hosts, source.own].find(
    (each) => each?.status === 'failed' || each?.lastFailure !== undefined,
  );
  if (failed) {
    const cause = failed.errorMessage ?? failed.lastFailure ?? 'It failed.';
    const stderr = [...new Set(failed.stderr)].filter((line) => !cause.includes(line)).slice(-STDERR_LINES);
    const next = kind === 'server' ? 'servers list' : 'plugins list';
    return {
      ...about,
      level: 'problem',
      message: [cause, ...stderr.map((line) => `| ${line}`)].join('\n'),
      remedy: `"toolbus ${next} ${quoted(name)}" shows more. Once it is mended, "toolbus servers reconnect ${quoted(name)}" retries at once.`,
    };
  }
  if (source.status === 'connected') return { ...about, level: 'ok', message: 'Connected.' };
  if (source.status === 'needs-auth') {
    const remedy = `Run "toolbus servers login ${quoted(name)}", or give its credentials on the console's Accounts or Servers page.`;
    return {
      ...about,
      level: 'warning',
      message: splitRemedy(source.errorMessage ?? 'It needs a sign-in.').message,
      remedy,
    };
  }
  return source.hosts.length > 0
    ? { ...about, level: 'warning', message: 'It is still starting.', remedy: 'Run this again in a moment.' }
    : { ...about, level: 'problem', message: 'No host runs it.', remedy: 'Start a host that may run it.' };
}

/** Someone who is no admin learns that their key works, and how their own sources are. */
async function checkAsUser(admin: AdminClient, { name }: Caller): Promise<Finding[]> {
  const sources = [...(await getStatuses(admin)).values()];
  return [
    { check: 'gateway', level: 'ok', message: `${admin.url.origin} answers, and knows you as ${name}.` },
    {
      check: 'gateway',
      level: 'warning',
      message: 'Its hosts were not checked.',
      remedy: "That needs an admin's key.",
    },
    ...sources.map((source): Finding =>
      source.status === 'connected' || source.status === 'needs-auth'
        ? checkSource(source)
        : {
            check: 'source',
            subject: source.name,
            level: 'problem',
            message: `Its status is "${source.status}".`,
            remedy: 'Ask an admin to run this.',
          },
    ),
  ];
}

/** Asks the gateway's own hosts, so the findings hold wherever this command runs. */
export async function checkGateway(admin: AdminClient): Promise<Finding[]> {
  const caller = await admin.request('GET', '/me', Caller);
  if (!caller.admin) return checkAsUser(admin, caller);
  const replicas = await admin.request('GET', '/hosts', z.array(ReplicaInfo));
  // Cut off from NATS, which its readiness has already told, the transport sees no replica at all.
  if (replicas.length === 0)
    return [{ check: 'gateway', level: 'ok', message: `A transport answers at ${admin.url.origin}.` }];
  const unanswered = (error: unknown): Finding[] => [
    { check: 'gateway', level: 'problem', message: messageOf(error), remedy: "Read the gateway's log." },
  ];
  const [machines, sources] = await Promise.all([
    admin.request('GET', '/checks', z.array(Finding)).catch(unanswered),
    getStatuses(admin).then((statuses) => [...statuses.values()].map(checkSource), unanswered),
  ]);
  return [...checkReplicas(admin.url, replicas), ...machines, ...sources];
}
