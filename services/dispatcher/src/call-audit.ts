import { type AuditWriter, clipped } from '@toolbus/audit';
import {
  type AuditEntry,
  type AuditOutcome,
  type ClientCall,
  ErrorCode,
  isRecord,
  type JsonText,
  type Outcome,
  type Payload,
} from '@toolbus/contracts';
import { readError } from '@toolbus/protocol';
import { LRUCache } from 'lru-cache';
import type { Denial } from './access.ts';

const PAYLOAD_LENGTH = 16 * 1024;
const CLIENT_LENGTH = 100;

/** What the audit log is told of one request. Its handler fills in where it led. */
export interface Attempt {
  /** On the clock of `performance.now()`. */
  readonly startedAt: number;
  readonly via: string | undefined;
  target: string | undefined;
  source: string | undefined;
  refusal: Denial | { readonly outcome: 'limited'; readonly detail: string } | undefined;
}

export type AuditCall = (call: ClientCall, attempt: Attempt, outcome: Outcome, wasCancelled: boolean) => void;

const bytesOf = (payload: Payload): number =>
  typeof payload === 'string' ? Buffer.byteLength(payload) : payload.length;

function clientName(info: JsonText): string {
  const client: unknown = JSON.parse(info);
  const parts = isRecord(client) ? [client.name, client.version] : [];
  return clipped(parts.filter((part) => typeof part === 'string').join(' '), CLIENT_LENGTH);
}

function outcomeOf({ type, isError }: Outcome, wasCancelled: boolean): AuditOutcome {
  if (type === 'complete') return isError ? 'tool-error' : 'ok';
  if (type === 'input_required') return 'input-required';
  return wasCancelled ? 'cancelled' : 'error';
}

export function createCallAudit(audit: AuditWriter): AuditCall {
  const clients = new LRUCache<JsonText, string>({
    maxSize: 256 * 1024,
    sizeCalculation: (_, info) => info.length + CLIENT_LENGTH,
    memoMethod: clientName,
  });

  return ({ caller, client, method, body, abandoned }, attempt, outcome, wasCancelled) => {
    const { enabled, payloads } = audit.settings();
    if (!enabled) return;
    const { refusal, target } = attempt;
    // An error's message can quote arguments, so only its code is kept.
    const errorCode = outcome.type === 'error' ? readError(outcome.body).code : undefined;
    const entry: AuditEntry = {
      at: Date.now(),
      type: 'call',
      user: caller.name,
      userId: caller.id,
      client: client.info && clients.memo(client.info),
      method: clipped(method),
      target: target && clipped(target),
      source: attempt.source,
      via: attempt.via,
      outcome:
        refusal?.outcome ??
        outcomeOf(outcome, wasCancelled || abandoned === true || errorCode === ErrorCode.Cancelled),
      detail: refusal?.detail,
      errorCode,
      durationMs: Math.round((performance.now() - attempt.startedAt) * 10) / 10,
      requestBytes: bytesOf(body),
      responseBytes: bytesOf(outcome.body),
    };
    if (payloads) {
      entry.request = clipped(body.toString(), PAYLOAD_LENGTH);
      entry.response = clipped(outcome.body.toString(), PAYLOAD_LENGTH);
    }
    audit.record(entry);
  };
}
