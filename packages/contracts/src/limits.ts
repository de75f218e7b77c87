export const MiB = 1024 * 1024;

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const DAY = 24 * 60 * MINUTE;

export const limits = {
  messageBytes: 32 * MiB,
  nestingDepth: 256,
  batchSize: 100,
  /** How long a stopping service lets calls finish. */
  drainMs: 10 * SECOND,
  /** How long a client may take to answer a server's question. */
  answerMs: 10 * MINUTE,
  sessionMs: 7 * DAY,
  subscriptionsPerClient: 1000,
} as const;
