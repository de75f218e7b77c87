import { posix } from 'node:path';
import { unescape } from 'node:querystring';

export const withoutQuery = (uri: string): string => uri.replace(/[?#].*/s, '');

export const decoded = (uri: string): string => unescape(uri).normalize('NFC');

/** As a server reads it that hands all after the scheme to its file system. */
function asPath(uri: string): string {
  const [, scheme = '', rest = ''] = /^([^:/]*:\/{0,2})?(.*)$/s.exec(decoded(uri)) ?? [];
  return rest === '' ? scheme : scheme + posix.normalize(rest.replaceAll('\\', '/'));
}

/**
 * The ways in which a server may read a URI, so that `..`, `%73ecret` or `#.md` cannot slip past a pattern.
 * `bare` has no query, fragment or final slash.
 */
export function uriReadings(uri: string): { whole: string[]; bare: string } {
  const parsed = URL.canParse(uri) ? new URL(uri).href : uri;
  return {
    whole: [...new Set([decoded(parsed), asPath(uri)])].filter((reading) => reading !== uri),
    bare: asPath(withoutQuery(parsed)).replace(/(?<=[^/:])\/$/, ''),
  };
}
