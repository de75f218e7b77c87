import { JetStreamApiCodes, JetStreamApiError } from '@nats-io/jetstream';
import { headers as createHeaders, RequestError } from '@nats-io/transport-node';
import { ErrorCode, ToolbusError } from '@toolbus/contracts';
import { randomId } from '@toolbus/secrets';
import type { JetStreamAccess } from './jetstream-access.ts';

/** Two replicas may well write the same text, so a write is known by this header. */
const WRITE_ID = 'Toolbus-Write';

const isConflict = (error: unknown): boolean =>
  error instanceof JetStreamApiError &&
  (error.code === JetStreamApiCodes.StreamWrongLastSequence ||
    error.code === JetStreamApiCodes.StreamWrongLastSequenceUnknown);

/** No leader was there to take it. */
const wasRefused = (error: unknown): boolean =>
  error instanceof RequestError ? error.isNoResponders() : error instanceof Error && wasRefused(error.cause);

export interface ConditionalWrite {
  readonly bucket: string;
  readonly key: string;
  /** Undefined deletes the key. */
  readonly text: string | undefined;
  readonly expected: number;
}

/** Takes effect once, however often it must be sent. Resolves with the new revision, or undefined if another came first. */
export function writeOnce(
  jetStream: JetStreamAccess,
  { bucket, key, text, expected }: ConditionalWrite,
): Promise<number | undefined> {
  const { client } = jetStream;
  const [subject, id] = [`$KV.${bucket}.${key}`, randomId()];
  const headers = createHeaders();
  headers.set(WRITE_ID, id);
  headers.set('Nats-Expected-Last-Subject-Sequence', String(expected));
  // A cluster of NATS 2.9 checks that before it orders writes, so several can pass. Of these ids, it keeps only one.
  headers.set('Nats-Msg-Id', `${key}@${expected}`);
  if (text === undefined) headers.set('KV-Operation', 'DEL');
  let mayHaveLanded = false;

  async function findOwnWrite(winner = expected + 1): Promise<number | undefined> {
    const { streams } = await client.jetstreamManager(false);
    const last = await streams.getMessage(`KV_${bucket}`, { last_by_subj: subject });
    if (last?.header.get(WRITE_ID) === id) return last.seq;
    if ((last?.seq ?? 0) === expected) throw new Error('an earlier write is still on its way');
    if (!mayHaveLanded || last?.seq === winner) return undefined;
    throw new ToolbusError(
      ErrorCode.OutcomeUnknown,
      'NATS JetStream did not confirm a change, and another has been made since. Check its effect before you try again.',
    );
  }

  return jetStream.patiently(async () => {
    try {
      const { seq, duplicate } = await client.publish(subject, text, { headers });
      return duplicate ? findOwnWrite(seq) : seq;
    } catch (error) {
      if (isConflict(error)) return mayHaveLanded ? findOwnWrite() : undefined;
      mayHaveLanded ||= !wasRefused(error);
      throw error;
    }
  });
}
