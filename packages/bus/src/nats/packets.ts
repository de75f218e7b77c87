import { Bulk, isRecord, type Payload, payloadOf, splice } from '@toolbus/contracts';

/**
 * One step of a call. A packet carries all the frames that one replica has for another in a turn of the
 * event loop, so a busy gateway pays for few NATS messages.
 */
export interface Frame {
  /** `request`, `cancel`, `update`, `mark`, `echo`, `reply`, `error`, `refusal` or `late`. Others are ignored. */
  readonly kind: string;
  readonly call: number;
  /** The handler's subject, on a request. */
  readonly subject: string;
  /** Set when the payload is too large to send: the receiver pulls it under this id. */
  readonly transfer: string;
  /** Only a packet's last frame has one in bulk. */
  readonly payload: Payload;
}

export interface Packet {
  readonly from: string;
  /** The sender's clock. */
  readonly clock: number;
  /** The receiver's clock as the sender last heard it, which tells the receiver how late the packet is. */
  readonly echo: number;
  readonly frames: readonly Frame[];
}

const BULK = 'bulk';

export const encodeFrame = ({ kind, call, subject, transfer, payload }: Frame): Payload =>
  splice(
    `${kind} ${call} ${typeof payload === 'string' ? payload.length : BULK} ${subject} ${transfer}\n`,
    payload,
  );

/** `bulkBytes` is the size of the last frame's payload, if that is in bulk. It is never turned into text. */
export function encodePacket(
  { from, clock, echo }: Omit<Packet, 'frames'>,
  frames: Payload,
  bulkBytes: number,
): Buffer {
  const packet = splice(`${bulkBytes} ${from} ${clock} ${echo}\n`, frames);
  return typeof packet === 'string' ? Buffer.from(packet) : packet.toBuffer();
}

export function decodePacket(data: Uint8Array): Packet {
  const bytes = bufferOf(data);
  const bulkStart =
    bytes[0] === 0x30 ? bytes.length : bytes.length - Number.parseInt(bytes.toString('latin1', 0, 12));
  const text = bytes.toString('utf8', 0, bulkStart);
  let position = 0;
  function readLine(): string[] {
    const end = text.indexOf('\n', position);
    if (end === -1) throw new Error('A packet ends in the middle of a header.');
    const fields = text.slice(position, end).split(' ');
    position = end + 1;
    return fields;
  }

  const [, from = '', clock, echo] = readLine();
  const frames: Frame[] = [];
  while (position < text.length) {
    const [kind = '', call, length, subject = '', transfer = ''] = readLine();
    const end = length === BULK ? position : position + Number(length);
    if (!(end >= position && end <= text.length)) throw new Error('A frame is longer than its packet.');
    const payload = length === BULK ? new Bulk([bytes.subarray(bulkStart)]) : text.slice(position, end);
    frames.push({ kind, call: Number(call), subject, transfer, payload });
    position = end;
  }
  return { from, clock: Number(clock), echo: Number(echo), frames };
}

/** JSON, and after a line break the `body` as it is. In the JSON, `body` says whether that is text or bulk. */
export function encodePayload(message: unknown): Payload {
  const body = isRecord(message) ? message.body : undefined;
  if (!isRecord(message) || (typeof body !== 'string' && !(body instanceof Bulk)))
    return JSON.stringify(message);
  return splice(`${JSON.stringify({ ...message, body: body instanceof Bulk ? BULK : '' })}\n`, body);
}

export function decodePayload(payload: Payload): unknown {
  const source = typeof payload === 'string' ? payload : payload.toBuffer();
  const slice = (start: number, end?: number): string =>
    typeof source === 'string' ? source.slice(start, end) : source.toString('utf8', start, end);
  const end = source.indexOf('\n');
  if (end === -1) return JSON.parse(slice(0));
  const message: unknown = JSON.parse(slice(0, end));
  if (isRecord(message))
    message.body =
      message.body === BULK && typeof source !== 'string' ? payloadOf(source, end + 1) : slice(end + 1);
  return message;
}

const bufferOf = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

export const textOf = (bytes: Uint8Array): string => bufferOf(bytes).toString();
