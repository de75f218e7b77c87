import * as z from 'zod';

export interface HostPattern {
  /** A name or address as a URL would spell it, `*.` and a domain, or `*`. */
  readonly host: string;
  readonly port: number | undefined;
}

/** One spelling for each host: lower case, punycode, canonical IP forms, no brackets and no final dot. */
export function normalizeHost(host: string): string | undefined {
  const url = `http://${host.includes(':') && !host.startsWith('[') ? `[${host}]` : host}`;
  return URL.canParse(url) && !/[/@?#\\]/.test(host)
    ? new URL(url).hostname.replaceAll(/^\[|[\].]$/g, '')
    : undefined;
}

export function parseHostPattern(text: string): HostPattern | undefined {
  const [, wildcard = '', name, port] = /^(\*\.)?(\*|\[[^\]]+\]|[^:*]+)(?::(\d{1,5}))?$/.exec(text) ?? [];
  const host = name === '*' || name === undefined ? name : normalizeHost(name);
  if (host === undefined || Number(port) > 65_535) return undefined;
  return { host: wildcard + host, port: port === undefined ? undefined : Number(port) };
}

export const HostPatterns = z.array(
  z
    .string()
    .refine(
      parseHostPattern,
      'must be a host such as "example.com", "*.example.com", "127.0.0.1:8080" or "[::1]"',
    ),
);

/** Returns the most exact way in which a normalized host is on the list, if it is. */
export function compileHostPatterns(
  patterns: readonly string[],
): (host: string, port: number) => 'exactly' | 'by-wildcard' | undefined {
  const parsed = patterns.flatMap((pattern) => parseHostPattern(pattern) ?? []);
  return (host, port) => {
    const hosts = parsed.filter((pattern) => (pattern.port ?? port) === port).map((pattern) => pattern.host);
    if (hosts.includes(host)) return 'exactly';
    return hosts.some((pattern) => pattern.startsWith('*') && host.endsWith(pattern.slice(1)))
      ? 'by-wildcard'
      : undefined;
  };
}
