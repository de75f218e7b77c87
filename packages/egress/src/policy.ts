import { lookup } from 'node:dns/promises';
import { compileHostPatterns, ErrorCode, normalizeHost, ToolbusError } from '@toolbus/contracts';
import ipaddr from 'ipaddr.js';

export type Reach = 'public' | 'private' | 'this-machine';

/** Link-local counts as this machine, since that is where clouds serve its credentials. */
export function reachOf(address: string): Reach {
  const parsed = ipaddr.process(address);
  const range = parsed.range();
  if (range === 'loopback' || range === 'unspecified' || range === 'linkLocal') return 'this-machine';
  // Only 2000::/3 is assigned; older IPv6 forms outside it can stand for any IPv4 address.
  const isAssigned = parsed.kind() === 'ipv4' || parsed.match(ipaddr.parseCIDR('2000::/3'));
  return range === 'unicast' && isAssigned ? 'public' : 'private';
}

export interface EgressRules {
  readonly allowHosts: readonly string[];
  /** Whether public addresses need no entry in `allowHosts`. */
  readonly allowPublic: boolean;
  /** The setting that a refusal points to. */
  readonly setting: string;
}

export interface Target {
  readonly address: string;
  readonly family: number;
}

/** Resolves a host to the addresses that may be used for it. Connecting to any other would let DNS get round the rules. */
export type EgressPolicy = (host: string, port: number) => Promise<Target[]>;

type Resolve = (host: string) => Promise<Target[]>;

const resolveByDns: Resolve = (host) => lookup(host, { all: true });

export function createEgressPolicy(
  { allowHosts, allowPublic, setting }: EgressRules,
  resolve = resolveByDns,
): EgressPolicy {
  const listed = compileHostPatterns(allowHosts);

  return async (given, port) => {
    const host = normalizeHost(given) ?? '';
    const byName = listed(host, port);
    const refusal = (): ToolbusError => {
      const target = `${host.includes(':') ? `[${host}]` : host}:${port}`;
      return new ToolbusError(
        ErrorCode.Forbidden,
        `${target} may not be reached. To allow it, add "${target}" to ${setting}.`,
      );
    };
    function mayUse({ address }: Target): boolean {
      const reach = reachOf(address);
      if (byName === 'exactly' || listed(normalizeHost(address) ?? '', port) === 'exactly') return true;
      // Whoever owns a domain decides where its names lead.
      return byName === 'by-wildcard' ? reach !== 'this-machine' : allowPublic && reach === 'public';
    }

    // Before the look-up, which would itself carry the name out.
    if (host === '' || !(byName || allowPublic || host === 'localhost')) throw refusal();
    const targets = (await resolve(host)).filter(mayUse);
    if (targets.length === 0) throw refusal();
    return targets;
  };
}
