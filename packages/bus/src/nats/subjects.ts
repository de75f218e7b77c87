// A replica that cannot read another's messages would use another version here, and the two would not meet.
const ROOT = 'toolbus.v1';

export const subjects = {
  announce: `${ROOT}.announce`,
  event: (subject: string) => `${ROOT}.event.${subject}`,
  /** Carries the revision that a store has reached. */
  written: (store: string) => `${ROOT}.written.${store}`,
  packets: (replica: string) => `${ROOT}.replica.${replica}.packet`,
  chunks: (replica: string) => `${ROOT}.replica.${replica}.chunk`,
  /** Where NATS reports that nobody took a packet. */
  bounce: (replica: string, peer: string, packet: number | '*') =>
    `${ROOT}.replica.${replica}.bounce.${peer}.${packet}`,
};
