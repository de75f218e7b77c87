import { MASK, type Permissions, replaceVariables } from '@toolbus/contracts';
import { LinkError } from './links/link.ts';

/** Masking shorter values, such as "1" or "true", would garble the text and hide nothing. */
const SHORTEST_SECRET = 6;

// An entry picks the name, and "constructor" is on every object.
const variable = (name: string): string | undefined =>
  Object.hasOwn(process.env, name) ? process.env[name] : undefined;

const orFallback = (value: string | undefined, fallback?: string): string | undefined =>
  value || (fallback ?? value);

/** `given` holds the values that are ours, and not the environment's. */
export function expandVariables(text: string, given?: ReadonlyMap<string, string>): string {
  return replaceVariables(text, (name, fallback) => {
    const chosen = orFallback(given?.get(name) ?? variable(name), fallback);
    if (chosen === undefined)
      throw new LinkError(`the variable ${name} is not set. Set it where Toolbus runs`);
    return chosen;
  });
}

export const expandValues = (
  values: Record<string, string> = {},
  given?: ReadonlyMap<string, string>,
): Record<string, string> =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expandVariables(value, given)]));

export function grantedVariables(permissions: Permissions | undefined): Record<string, string> {
  const granted = (permissions?.env ?? []).map((name) => [name, variable(name)] as const);
  return Object.fromEntries(granted.filter((pair): pair is [string, string] => pair[1] !== undefined));
}

/** Masks these values, and those of the variables that `referring` names. */
export function redactorFor(values: readonly string[], referring: string): (text: string) => string {
  const all = values.map((value) =>
    replaceVariables(value, (name, fallback) => orFallback(variable(name), fallback) ?? ''),
  );
  replaceVariables(referring, (name) => String(all.push(variable(name) ?? '')));
  return maskerFor(all);
}

/** Masks these values, taken as they are. */
export function maskerFor(values: readonly string[]): (text: string) => string {
  // Word by word too: a server may quote the token without its "Bearer", or one line of a key.
  const secrets = values
    .flatMap((value) => [value, JSON.stringify(value).slice(1, -1), ...value.split(/\s+/)])
    .filter((value) => value.length >= SHORTEST_SECRET && value !== 'Bearer')
    .toSorted((a, b) => b.length - a.length);
  return (text) => secrets.reduce((masked, secret) => masked.replaceAll(secret, MASK), text);
}
