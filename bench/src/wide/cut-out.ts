// A large value travels beside its message and is never parsed, so that the time measured is the gateway's.

/** Stands in a message for its large value. */
export const HOLE = '<value>';

const HOLE_JSON = JSON.stringify(HOLE);

export function fill(message: object, value?: Buffer): Buffer[] {
  const [before = '', after] = JSON.stringify(message).split(HOLE_JSON);
  return value && after ? [Buffer.from(before), value, Buffer.from(after)] : [Buffer.from(before)];
}

/** The message's text, with `HOLE` in place of these bytes. */
export const cut = (message: Buffer, start: number, end: number): string =>
  message.toString('utf8', 0, start) + HOLE_JSON + message.toString('utf8', end);
