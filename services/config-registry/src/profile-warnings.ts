import { BROWSER_SOURCE, compilePatterns, CURRENT, groupNames, type Profile } from '@toolbus/contracts';
import { closest } from 'fastest-levenshtein';
import type { Registry } from './registry.ts';

const BY_SOURCE = 'source:';

/** Patterns that name no source. They are not errors, since the source may be added later. */
export function warningsOf({ servers, settings }: Registry, { allow, deny }: Profile): string[] {
  const names = [...servers.values.keys(), ...groupNames(settings.values.get(CURRENT)), BROWSER_SOURCE];
  const folded = names.map((name) => name.toLowerCase());
  const check =
    (verb: string) =>
    (pattern: string): string[] => {
      if (!pattern.toLowerCase().startsWith(BY_SOURCE)) return [];
      const wanted = pattern.slice(BY_SOURCE.length);
      if (pattern.startsWith(BY_SOURCE) && names.some(compilePatterns([wanted]))) return [];
      const nearest = names[folded.indexOf(closest(wanted.toLowerCase(), folded))];
      return [
        `"${pattern}" matches no source, so it ${verb} nothing. Did you mean "${BY_SOURCE}${nearest}"?`,
      ];
    };
  return [...allow.flatMap(check('allows')), ...deny.flatMap(check('denies'))];
}
