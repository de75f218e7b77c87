import { queuePerKey } from '@toolbus/async';
import type { Bus } from '@toolbus/bus';
import { publishedNames } from '@toolbus/contracts';
import { digest } from '@toolbus/secrets';

/** Clients add a prefix of their own, and stop at 64. */
const MAX_LENGTH = 48;
const HASH_LENGTH = 6;
const LEGAL = new RegExp(`^[\\w-]{1,${MAX_LENGTH}}$`);

const ownerOf = (source: string, key: string): string => `${source}/${key}`;

/** The first legal name for a source's tool or prompt that is free, or already its own. */
function pickName(claims: ReadonlyMap<string, string>, source: string, prefix: string, key: string): string {
  const owner = ownerOf(source, key);
  const natural = prefix === '' ? key : `${prefix}_${key}`;
  const legalize = (text: string): string =>
    text
      .normalize('NFKD')
      .replaceAll(/\p{M}/gu, '')
      .replaceAll(/[^\w-]+/g, '_')
      .replaceAll(/^_+|_+$/g, '');

  function hashed(attempt: number): string {
    const room = MAX_LENGTH - HASH_LENGTH - 1;
    const tail = legalize(key);
    // The tool's own name says more to a model than the source's does, so the source's is cut first.
    const head = legalize(prefix).slice(0, Math.max(room - tail.length - 1, 12));
    const stem = [head, tail].filter(Boolean).join('_').slice(0, room) || 'tool';
    return `${stem}_${digest(`${owner}/${attempt}`).slice(0, HASH_LENGTH)}`;
  }

  let name = natural;
  for (let attempt = 0; !LEGAL.test(name) || (claims.get(name) ?? owner) !== owner; attempt++)
    name = hashed(attempt);
  return name;
}

/**
 * Picks the name under which a source's tool or prompt is published, and records it in `claims`.
 * Claims are never dropped, so a name never moves to another tool and the same tool always gets the same one.
 */
export function claimName(claims: Map<string, string>, source: string, prefix: string, key: string): string {
  const name = pickName(claims, source, prefix, key);
  claims.set(name, ownerOf(source, key));
  return name;
}

/** Gives out names from the stored claims, in the order of `keys`. */
export function createNamer(bus: Bus, kind: 'tools' | 'prompts') {
  const inTurn = queuePerKey();
  // A claim never changes, so a copy is right about all that it holds. Without it, every listing would read every claim.
  let known: ReadonlyMap<string, string> = new Map();

  return (source: string, prefix: string, keys: readonly string[]): Promise<string[]> =>
    inTurn(kind, async () => {
      const pickAll = (): string[] => keys.map((key) => pickName(known, source, prefix, key));
      if (keys.every((key) => known.has(pickName(known, source, prefix, key)))) return pickAll();
      const stored = await bus.store(publishedNames).change(kind, (current) => {
        const claims = new Map(current);
        for (const key of keys) claimName(claims, source, prefix, key);
        return [...claims];
      });
      known = new Map(stored);
      return pickAll();
    });
}
