// The headers in which modern HTTP repeats parts of a request's body.
import { ErrorCode, isRecord, type JsonText, type Payload, ToolbusError } from '@toolbus/contracts';
import { asObject, asString } from './json-object.ts';

export const Header = {
  revision: 'mcp-protocol-version',
  session: 'mcp-session-id',
  method: 'mcp-method',
  name: 'mcp-name',
  paramPrefix: 'mcp-param-',
} as const;

const ENCODED = /^=\?base64\?(.*)\?=$/s;
const PLAIN = /^(?:[!-~](?:[\t -~]*[!-~])?)?$/;

// Without Buffer, as the console runs this too.
const toBase64 = (text: string): string =>
  btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(''));

export const encodeHeaderValue = (value: string): string =>
  PLAIN.test(value) && !ENCODED.test(value) ? value : `=?base64?${toBase64(value)}?=`;

/** Undefined when the value is malformed. */
export function decodeHeaderValue(header: string): string | undefined {
  const encoded = ENCODED.exec(header)?.[1];
  if (encoded === undefined) return PLAIN.test(header) ? header : undefined;
  const value = Buffer.from(encoded, 'base64').toString();
  return Buffer.from(value).toString('base64') === encoded ? value : undefined;
}

export function headerMismatch(name: string, received: string | undefined): ToolbusError {
  const cause = received === undefined ? 'is missing' : "does not match the request's body";
  return new ToolbusError(ErrorCode.HeaderMismatch, `The ${name} header ${cause}.`);
}

export function modernHeaders(
  revision: string,
  method: string,
  target: string | undefined,
  params: Record<string, string> = {},
): Record<string, string> {
  const headers: Record<string, string> = {
    [Header.revision]: revision,
    [Header.method]: encodeHeaderValue(method),
  };
  if (target !== undefined) headers[Header.name] = encodeHeaderValue(target);
  for (const [suffix, value] of Object.entries(params)) headers[Header.paramPrefix + suffix] = value;
  return headers;
}

/** An argument that its schema marks with `x-mcp-header`. */
export interface HeaderParam {
  readonly suffix: string;
  readonly path: readonly string[];
}

function findHeaderParams(schema: unknown, path: string[]): HeaderParam[] {
  if (!isRecord(schema)) return [];
  const name = schema['x-mcp-header'];
  const isMarked = typeof name === 'string' && /^[\w!#$%&'*+.^`|~-]+$/.test(name) && path.length > 0;
  const properties = isRecord(schema.properties) ? Object.entries(schema.properties) : [];
  return [
    ...(isMarked ? [{ suffix: name.toLowerCase(), path }] : []),
    ...properties.flatMap(([key, property]) => findHeaderParams(property, [...path, key])),
  ];
}

export const headerParamsOf = (tool: JsonText): HeaderParam[] =>
  tool.includes('x-mcp-header') ? findHeaderParams(asObject(tool)?.value('inputSchema'), []) : [];

/** Undefined for what has no header: an absent argument, null, an object or an array. */
function argumentAt(params: Payload, path: readonly string[]): JsonText | undefined {
  const text = ['arguments', ...path]
    .reduce<Payload | undefined>((parent, key) => asObject(parent)?.payload(key), params)
    ?.toString();
  return text === undefined || /^[n{[]/.test(text) ? undefined : text;
}

export function paramHeadersFor(marked: readonly HeaderParam[], params: Payload): Record<string, string> {
  return Object.fromEntries(
    marked.flatMap(({ suffix, path }) => {
      const text = argumentAt(params, path);
      return text === undefined ? [] : [[suffix, encodeHeaderValue(asString(text) ?? text)]];
    }),
  );
}

export function checkParamHeaders(
  marked: readonly HeaderParam[],
  params: Payload,
  received: Record<string, string>,
): void {
  for (const { suffix, path } of marked) {
    const header = Object.hasOwn(received, suffix) ? received[suffix] : undefined;
    const text = argumentAt(params, path);
    if (text === undefined && header === undefined) continue;
    const value = header === undefined ? undefined : decodeHeaderValue(header);
    const isSame = value !== undefined && value === (asString(text) ?? text);
    // 42.0 and 42 are the same number.
    const isSameNumber = /^-?\d+(\.\d+)?$/.test(value ?? '') && Number(value) === Number(text);
    if (!isSame && !isSameNumber) throw headerMismatch(`Mcp-Param-${suffix}`, header);
  }
}
