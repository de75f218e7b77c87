import { compilePatterns, type Profile } from '@toolbus/contracts';
import { isInvitation, mayCover } from './invitations.ts';
import type { Route } from './routes.ts';
import { decoded, withoutQuery } from './uri-readings.ts';

const BY_SOURCE = 'source:';

/** Why a route is kept from a caller. Only the audit log and admins hear it. */
export interface Denial {
  readonly outcome: 'forbidden' | 'withheld' | 'unknown';
  readonly detail?: string;
  readonly source?: string;
}

/** Undefined if the route may be used. */
export type Access = (route: Route) => Denial | undefined;

export type NamedProfile = Pick<Profile, 'allow' | 'deny'> & { readonly name: string };

const isNamed = ({ kind }: Route): boolean => kind === 'tools' || kind === 'prompts';

/** URIs are written with and without percent-encoding. */
const spellings = (text: string): string[] => [text, decoded(text)];

/** The names that a pattern may know a route by. */
function namesOf(route: Route): string[] {
  const { source, key, published, templates = [] } = route;
  if (isNamed(route)) return [published, `${source.name}_${key}`];
  const own = [published, key, `${source.name}_${key}`].flatMap(spellings);
  return [...own, ...(route.isBare ? own.map((uri) => `${uri}/`) : []), ...templates.flatMap(namesOf)];
}

function split(patterns: readonly string[]): { sources: string[]; others: string[] } {
  const sources = patterns.filter((pattern) => pattern.startsWith(BY_SOURCE));
  const others = patterns.filter((pattern) => !pattern.startsWith(BY_SOURCE));
  return {
    sources: sources.map((pattern) => pattern.slice(BY_SOURCE.length)),
    others: others.flatMap(spellings),
  };
}

function denying(patterns: readonly string[]): (route: Route) => boolean {
  const { sources, others } = split(patterns);
  const [isSource, isName] = [compilePatterns(sources), compilePatterns(others)];
  return (route) => isSource(route.source.name) || namesOf(route).some(isName);
}

function allowing(patterns: readonly string[]): (route: Route) => boolean {
  const { sources, others } = split(patterns);
  const uris = others.filter((pattern) => pattern.includes(':'));
  const [isSource, isName] = [compilePatterns(sources), compilePatterns(others)];
  const [isUri, isBareUri] = [compilePatterns(uris), compilePatterns(uris.map(withoutQuery))];
  return (route) => {
    if (isSource(route.source.name)) return true;
    if (
      isInvitation(route) &&
      namesOf(route).some((name) => others.some((pattern) => mayCover(pattern, name)))
    )
      return true;
    if (isNamed(route)) return namesOf(route).some(isName);
    // A caller writes a URI freely, so a pattern for names such as "*_read_*" must not open one that holds "_read_".
    return isName(`${route.source.name}_`) || namesOf(route).some(route.isBare ? isBareUri : isUri);
  };
}

/** Passes what some profile allows and none denies. */
function checkOf(profiles: readonly NamedProfile[]): (route: Route) => string | undefined {
  const allows = allowing(profiles.flatMap(({ allow }) => allow));
  const deniers = profiles.map(({ name, deny }) => ({ name, denies: denying(deny) }));
  const quoted = profiles.map(({ name }) => `"${name}"`).join(' or ');
  return (route) => {
    const denier = deniers.find(({ denies }) => denies(route));
    if (denier) return `denied by profile "${denier.name}"`;
    return allows(route) ? undefined : `not allowed by profile ${quoted}`;
  };
}

const allowsAll = (profiles: readonly NamedProfile[]): boolean =>
  profiles.some(({ allow }) => allow.includes('*')) && profiles.every(({ deny }) => deny.length === 0);

/**
 * The one access decision, for listing and for every way to call.
 * Each set of profiles, the caller's and the endpoint's, must pass the route however its source could read it.
 */
export function accessUnder(
  profileSets: readonly (readonly NamedProfile[])[],
  readingsOf: (route: Route) => Route[],
): Access {
  const checks = profileSets.filter((profiles) => !allowsAll(profiles)).map(checkOf);
  return (route) => {
    const source = route.source.name;
    for (const check of checks) {
      const detail = readingsOf(route).map(check).find(Boolean);
      if (detail) return { outcome: 'forbidden', detail, source };
    }
    if (route.hidden) return { outcome: 'forbidden', detail: 'hidden by "hideTools"', source };
    if (route.withheld) return { outcome: 'withheld', detail: 'waits for an admin to accept it', source };
    return undefined;
  };
}
