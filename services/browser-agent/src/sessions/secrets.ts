export const MASK = '••••••••';

/** A shorter password is hidden only where it stands alone, or "a" would ruin every word. */
const DISTINCTIVE_LENGTH = 8;
const MAX_SECRETS = 64;
const MAX_LENGTH = 1024;

const escapeRegExp = (text: string): string => text.replaceAll(/[\\^$.*+?()[\]{}|/]/g, String.raw`\$&`);

/** In Toolbus's own words, with what it quotes of the page already masked. Any other error is masked whole. */
export class OwnError extends Error {}

/** The ways in which a page or its URL may repeat it. */
function spellingsOf(secret: string): string[] {
  const inForm = new URLSearchParams({ '': secret }).toString().slice(1);
  return [
    secret,
    secret.trim().replaceAll(/\s+/g, ' '),
    JSON.stringify(secret).slice(1, -1),
    inForm,
    encodeURIComponent(new URLSearchParams(`=${inForm}`).get('') ?? ''),
    secret.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
  ];
}

function patternFor(spelling: string): string {
  const literal = escapeRegExp(spelling);
  return spelling.length >= DISTINCTIVE_LENGTH
    ? literal
    : String.raw`(?<![\p{L}\p{N}])${literal}(?![\p{L}\p{N}])`;
}

/** What has been in a session's password fields, to be kept out of everything that leaves it. */
export class Secrets {
  readonly #known = new Set<string>();
  #pattern: RegExp | undefined;

  add(value: string): void {
    const secret = value.slice(0, MAX_LENGTH);
    if (secret.trim() === '' || this.#known.has(secret)) return;
    // Typed key by key, it has been known by each of its beginnings.
    if (secret.length <= DISTINCTIVE_LENGTH) this.#known.delete(secret.slice(0, -1));
    this.#known.add(secret);
    const [oldest = ''] = this.#known;
    if (this.#known.size > MAX_SECRETS) this.#known.delete(oldest);
    const spellings = [...new Set([...this.#known].flatMap(spellingsOf))].toSorted(
      (a, b) => b.length - a.length,
    );
    this.#pattern = new RegExp(spellings.map(patternFor).join('|'), 'gu');
  }

  readonly mask = (text: string): string => (this.#pattern ? text.replaceAll(this.#pattern, MASK) : text);
}
