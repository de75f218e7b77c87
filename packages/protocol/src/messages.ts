import {
  ErrorCode,
  type JsonText,
  limits,
  MiB,
  type Payload,
  splice,
  ToolbusError,
} from '@toolbus/contracts';
import { elementsOf, JsonObject, NO_KEYS, quote, type Split } from './json-object.ts';
import { JsonScanner, OPEN_BRACE, OPEN_BRACKET } from './json-scanner.ts';

// Ids are JSON text too: a client gets back exactly what it sent, even above 2^53.
export interface RequestMessage {
  readonly kind: 'request';
  readonly id: JsonText;
  readonly method: string;
  readonly params: JsonObject;
}

export interface NotificationMessage {
  readonly kind: 'notification';
  readonly method: string;
  readonly params: JsonObject;
}

export type ResponseMessage =
  | { readonly kind: 'result'; readonly id: JsonText; readonly result: JsonObject }
  | { readonly kind: 'error'; readonly id: JsonText; readonly error: JsonText };

/** Whatever could not be read, with its id if that much was clear. */
export interface InvalidMessage {
  readonly kind: 'invalid';
  readonly id: JsonText;
  readonly error: ToolbusError;
}

export type Message = RequestMessage | NotificationMessage | ResponseMessage | InvalidMessage;

export const NO_ID = 'null';

// Every level that an edge goes on to read, so that a repeated key is found here, where it fails only its own call.
const WITH_META: Split = new Map([['_meta', NO_KEYS]]);
const PAYLOAD_KEYS: Split = new Map([
  ['params', WITH_META],
  ['result', WITH_META],
  ['error', NO_KEYS],
]);

export const isId = (text: JsonText | undefined): text is JsonText =>
  text !== undefined && /^["\d-]/.test(text);

const badEnvelope = (rule: string): ToolbusError =>
  new ToolbusError(ErrorCode.InvalidRequest, `Not a JSON-RPC 2.0 message: ${rule}.`);

export function tooLarge(maxBytes: number = limits.messageBytes): ToolbusError {
  const limit = maxBytes < MiB ? `${maxBytes / 1024} KiB` : `${maxBytes / MiB} MiB`;
  return new ToolbusError(ErrorCode.TooLarge, `The message is larger than ${limit}, which is the limit.`);
}

/** Throws unless the text is JSON within the nesting limit. */
export function checkJson(text: Payload): void {
  const scanner = new JsonScanner(text);
  scanner.readValue();
  scanner.expectEnd();
}

const ID = String.raw`"id"\s*:\s*(-?(?:0|[1-9]\d*)|"[\w .:-]*")`;
const VERSION = String.raw`"jsonrpc"\s*:\s*"2\.0"`;
const ID_AT_START = new RegExp(String.raw`^\s*\{\s*(?:${VERSION}\s*,\s*)?${ID}\s*,`);
const ID_AT_END = new RegExp(String.raw`,\s*${ID}\s*(?:,\s*${VERSION}\s*)?\}\s*$`);
export const ID_SEARCH_LENGTH = 256;

/** Serializers put the id first or last, so even a message that we refuse can fail its own call and no other. */
export function unreadable(error: ToolbusError, start: string, end = start): InvalidMessage {
  const match =
    ID_AT_START.exec(start.slice(0, ID_SEARCH_LENGTH)) ?? ID_AT_END.exec(end.slice(-ID_SEARCH_LENGTH));
  return { kind: 'invalid', id: match?.[1] ?? NO_ID, error };
}

function classify(envelope: JsonObject): Message {
  const id = envelope.text('id');
  const invalid = (rule: string): Message => ({
    kind: 'invalid',
    id: isId(id) ? id : NO_ID,
    error: badEnvelope(rule),
  });
  if (envelope.string('jsonrpc') !== '2.0') return invalid('"jsonrpc" must be "2.0"');

  if (envelope.has('method')) {
    const method = envelope.string('method');
    if (method === undefined) return invalid('"method" must be a string');
    const params =
      (envelope.payload('params') ?? 'null') === 'null' ? new JsonObject() : envelope.object('params');
    if (!params) return invalid('"params" must be an object');
    if (id === undefined) return { kind: 'notification', method, params };
    return isId(id) ? { kind: 'request', id, method, params } : invalid('"id" must be a string or a number');
  }

  const error = envelope.text('error');
  if (error?.startsWith('{')) return { kind: 'error', id: id ?? NO_ID, error };
  const result = envelope.object('result');
  if (result && isId(id)) return { kind: 'result', id, result };
  return invalid('it needs a "method", or an "id" with a "result" or "error" object');
}

function parseOne(text: Payload): Message {
  if (text.startsWith('{') || new JsonScanner(text).peek() === OPEN_BRACE)
    return classify(JsonObject.parse(text, PAYLOAD_KEYS));
  checkJson(text);
  throw badEnvelope('it must be an object');
}

function orInvalid<Parsed>(text: Payload, parse: (text: Payload) => Parsed): Parsed | InvalidMessage {
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof ToolbusError)) throw error;
    const isJson = error.code !== ErrorCode.ParseError;
    return isJson ? unreadable(error, text.toString()) : { kind: 'invalid', id: NO_ID, error };
  }
}

/** Stdio and SSE frame by line. In valid JSON a line break can only be white space. */
function toOneLine(text: Payload): Payload {
  if (!text.includes('\n') && !text.includes('\r')) return text;
  checkJson(text);
  return text.toString().replaceAll(/[\n\r]/g, ' ');
}

function parseOneOrBatch(input: Payload): Message | Message[] {
  const text = toOneLine(input);
  if (text.startsWith('{') || new JsonScanner(text).peek() !== OPEN_BRACKET) return parseOne(text);
  const elements = elementsOf(text);
  if (elements.length === 0 || elements.length > limits.batchSize) {
    throw badEnvelope(`a batch must hold 1 to ${limits.batchSize} messages`);
  }
  return elements.map((element) => orInvalid(element, parseOne));
}

/** Never throws on bad input. An array is a batch. */
export const parseMessage = (json: Payload): Message | Message[] =>
  orInvalid(json.startsWith('{') ? json : json.toString().replace(/^\uFEFF/, ''), parseOneOrBatch);

export function requestText(id: JsonText | number, method: string, params: JsonText): JsonText;
export function requestText(id: JsonText | number, method: string, params: Payload): Payload;
export function requestText(id: JsonText | number, method: string, params: Payload): Payload {
  return splice(`{"jsonrpc":"2.0","id":${id},"method":${quote(method)},"params":`, params, '}');
}

export const notificationText = (method: string, params: JsonText = '{}'): JsonText =>
  `{"jsonrpc":"2.0","method":${quote(method)},"params":${params}}`;

/** How each result that we write begins. */
export const resultStart = (id: JsonText): string => `{"jsonrpc":"2.0","id":${id},"result":`;

export function resultText(id: JsonText, result: JsonText): JsonText;
export function resultText(id: JsonText, result: Payload): Payload;
export function resultText(id: JsonText, result: Payload): Payload {
  return splice(resultStart(id), result, '}');
}

export const errorObject = ({ code, message, data }: ToolbusError): JsonText =>
  JSON.stringify({ code, message, data });

export const errorText = (id: JsonText, error: Payload | ToolbusError): JsonText =>
  `{"jsonrpc":"2.0","id":${id},"error":${error instanceof ToolbusError ? errorObject(error) : error.toString()}}`;

export function readError(error: Payload): ToolbusError {
  const object = JsonObject.parse(error);
  const code = Number(object.text('code'));
  return new ToolbusError(code, object.string('message') ?? 'no message', object.value('data'));
}
