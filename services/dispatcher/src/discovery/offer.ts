import { type CodeLimits, compilePatterns, type Profile } from '@toolbus/contracts';
import type { Route } from '../routes.ts';
import { type FixedName, fixedTools, isFixedName } from './fixed-tools.ts';

/** How a view offers its tools, where that is not the plain list with untouched results. It grants no access. */
export interface Offer {
  readonly isSearch: boolean;
  readonly fixed: readonly FixedName[];
  readonly codeLimits: CodeLimits;
  /** Infinity where nothing is set aside. */
  readonly resultBytes: number;
  isListed(route: Route): boolean;
}

const isPlain = ({ discovery, codeMode, setAsideAboveKiB }: Profile): boolean =>
  discovery === 'list' && !codeMode && setAsideAboveKiB === null;

/** By the first of `profiles` that asks for something. A fixed tool that any of `deny` matches is left out. */
export function offerUnder(profiles: readonly Profile[], deny: readonly string[]): Offer | undefined {
  const profile = profiles.find((each) => !isPlain(each));
  if (!profile) return undefined;
  const { codeMode, codeLimits, setAsideAboveKiB } = profile;
  const isSearch = profile.discovery === 'search';
  const wanted: Record<FixedName, boolean> = {
    search_tools: isSearch,
    describe_tool: isSearch || codeMode,
    call_tool: isSearch,
    run_code: codeMode,
    read_result: setAsideAboveKiB !== null,
  };
  const [isDenied, isFavourite] = [compilePatterns(deny), compilePatterns(profile.favourites)];
  const fixed = Object.keys(fixedTools)
    .filter(isFixedName)
    .filter((name) => wanted[name] && !isDenied(name));
  return {
    isSearch,
    fixed,
    codeLimits,
    resultBytes: fixed.includes('read_result') ? (setAsideAboveKiB ?? Infinity) * 1024 : Infinity,
    isListed: ({ published, source, key }) =>
      !fixed.some((name) => name === published) &&
      (!isSearch || isFavourite(published) || isFavourite(`${source.name}_${key}`)),
  };
}
