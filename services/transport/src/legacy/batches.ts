import { ErrorCode, type JsonText, type Payload, ToolbusError } from '@toolbus/contracts';
import { BATCHING_REVISION, errorText, type Message } from '@toolbus/protocol';
import type { Requester } from '../dispatch.ts';
import type { LegacyClients } from './legacy-clients.ts';
import type { Session } from './sessions.ts';

export const notInitialized = (): ToolbusError =>
  new ToolbusError(
    ErrorCode.InvalidRequest,
    'Not initialized: send "initialize" first (over HTTP, then repeat its Mcp-Session-Id header), or use protocol 2026-07-28, which needs neither.',
  );

export const noBatches = (): ToolbusError =>
  new ToolbusError(
    ErrorCode.InvalidRequest,
    `Only a session of protocol ${BATCHING_REVISION} may send a batch.`,
  );

/** Undefined if nothing in the batch takes a response. */
export async function answerBatch(
  legacy: LegacyClients,
  session: Session,
  requester: Requester,
  batch: readonly Message[],
): Promise<JsonText | undefined> {
  async function answer(message: Message): Promise<Payload | undefined> {
    if (message.kind === 'invalid') return errorText(message.id, message.error);
    if (message.kind === 'request')
      return legacy.answer(session, requester, message, message.params.object('_meta'));
    await legacy.receive(session, message);
    return undefined;
  }
  const responses = (await Promise.all(batch.map(answer))).filter((response) => response !== undefined);
  return responses.length > 0 ? `[${responses.join(',')}]` : undefined;
}
