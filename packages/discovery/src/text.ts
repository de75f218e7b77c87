/** At most this many characters, and never half of one. */
export const shortened = (text: string, length: number): string =>
  text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;

/** A key as JavaScript writes it in an object. */
export const keyText = (key: string): string => (isIdentifier(key) ? key : JSON.stringify(key));

export const isIdentifier = (key: string): boolean => /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(key);
