import { compilePatterns, type Profile } from '@toolbus/contracts';
import type { Route } from './routes.ts';

const BY_SOURCE = 'source:';

type Matcher = (source: string, names: readonly string[]) => boolean;

function toMatcher(patterns: readonly string[]): Matcher {
  const bySource = patterns.filter((pattern) => pattern.startsWith(BY_SOURCE));
  const matchesSource = compilePatterns(bySource.map((pattern) => pattern.slice(BY_SOURCE.length)));
  const matchesName = compilePatterns(patterns.filter((pattern) => !pattern.startsWith(BY_SOURCE)));
  return (source, names) => matchesSource(source) || names.some(matchesName);
}

/** How a server may read a URI, so that `..` or `%73ecret` cannot slip past a pattern. */
function normalized(uri: string): string {
  const decoded = uri.replaceAll(/%([0-7][\da-f])/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  return URL.canParse(decoded) ? new URL(decoded).href.replaceAll(/(?<=[^:/])\/{2,}/g, '/') : decoded;
}

const uriNames = (source: string, uri: string): string[] => [uri, `${source}_${uri}`];

/** The names that a pattern may know the route by, once for each way in which its source could read it. */
function readingsOf(route: Route): string[][] {
  const { source, kind, key, published } = route;
  if (kind === 'tools' || kind === 'prompts') return [[published, `${source.name}_${key}`]];
  const templates = (route.templates ?? []).flatMap((template) => [
    template.published,
    ...uriNames(source.name, template.key),
  ]);
  const literal = [published, ...uriNames(source.name, key), ...templates];
  // A listed URI is the source's own spelling, not the caller's.
  if (route.definition !== undefined) return [literal];
  const uri = normalized(key);
  const publishedUri = published.slice(0, published.length - key.length) + uri;
  return [literal, [publishedUri, ...uriNames(source.name, uri), ...templates]];
}

/**
 * The one access decision, for listing and for every way to call.
 * Every profile must allow the route, under every reading, and none may deny it.
 */
export function accessUnder(profiles: readonly Profile[]): (route: Route) => boolean {
  const rules = profiles
    .filter(({ allow, deny }) => deny.length > 0 || !allow.includes('*'))
    .map(({ allow, deny }) => ({ allows: toMatcher(allow), denies: toMatcher(deny) }));
  return (route) =>
    rules.every(({ allows, denies }) =>
      readingsOf(route).every(
        (names) => allows(route.source.name, names) && !denies(route.source.name, names),
      ),
    );
}
