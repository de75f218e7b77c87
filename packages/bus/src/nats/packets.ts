import { isRecord } from '@toolbus/contracts';

/**
 * One step of a call. A packet carries all the frames that one replica has for another in a turn of the
 * event loop, so a busy gateway pays for few NATS messages.
 */
export interface Frame {
  /** `request`, `cancel`, `update`, `reply`, `error` or `refusal`. Others, from a newer replica, are ignored. */
  readonly kind: string;
  readonly call: number;
  /** The handler's subject, on a request. */
  readonly subject: string;
  /** Set when the payload is too large to send: the receiver pulls it under this id. */
  readonly transfer: string;
  readonly payload: string;
}

export interface Packet {
  readonly from: string;
  /** The sender's clock. */
  readonly clock: number;
  /** The receiver's clock as the sender last heard it, which tells the receiver how late the packet is. */
  readonly echo: number;
  readonly frames: readonly Frame[];
}

export const encodeFrame = ({ kind, call, subject, transfer, payload }: Frame): string =>
  `${kind} ${call} ${payload.length} ${subject} ${transfer}\n${payload}`;

export const encodePacket = (from: string, clock: number, echo: number, frames: string): string =>
  `${from} ${clock} ${echo}\n${frames}`;

export function decodePacket(text: string): Packet {
  let position = 0;
  function readLine(): string[] {
    const end = text.indexOf('\n', position);
    if (end === -1) throw new Error('A packet ends in the middle of a header.');
    const fields = text.slice(position, end).split(' ');
    position = end + 1;
    return fields;
  }

  const [from = '', clock, echo] = readLine();
  const frames: Frame[] = [];
  while (position < text.length) {
    const [kind = '', call, length, subject = '', transfer = ''] = readLine();
    const end = position + Number(length);
    if (!(end >= position && end <= text.length)) throw new Error('A frame is longer than its packet.');
    frames.push({ kind, call: Number(call), subject, transfer, payload: text.slice(position, end) });
    position = end;
  }
  return { from, clock: Number(clock), echo: Number(echo), frames };
}

/** JSON, and after a line break the `body` as it is. */
export function encodePayload(message: unknown): string {
  if (!isRecord(message) || typeof message.body !== 'string') return JSON.stringify(message);
  return `${JSON.stringify({ ...message, body: '' })}\n${message.body}`;
}

export function decodePayload(payload: string): unknown {
  const end = payload.indexOf('\n');
  if (end === -1) return JSON.parse(payload);
  const message: unknown = JSON.parse(payload.slice(0, end));
  if (isRecord(message)) message.body = payload.slice(end + 1);
  return message;
}

export const textOf = (bytes: Uint8Array): string =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString();
