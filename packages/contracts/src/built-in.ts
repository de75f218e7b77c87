import { BROWSER_SOURCE } from './browser.ts';
import { groupNames, type Settings } from './settings.ts';

/** The sources that come with Toolbus, each with the setting that turns it on. */
const BUILT_IN = new Map<string, (current: Settings) => boolean>([
  [BROWSER_SOURCE, ({ browser }) => browser.enabled],
]);

/** Those that should be running. One gives way to a server or plugin group that has its name. */
export function builtInSources(
  current: Settings | undefined,
  servers: ReadonlyMap<string, unknown>,
): string[] {
  if (!current) return [];
  const isTaken = (name: string): boolean => servers.has(name) || groupNames(current).includes(name);
  return [...BUILT_IN].flatMap(([name, isOn]) => (isOn(current) && !isTaken(name) ? [name] : []));
}
