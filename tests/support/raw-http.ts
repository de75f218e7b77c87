// For what the SDK's clients would not send, or would hide.
import { MODERN } from './clients.ts';

export const modernMeta = (capabilities = {}) => ({
  'io.modelcontextprotocol/protocolVersion': MODERN,
  'io.modelcontextprotocol/clientCapabilities': capabilities,
});

/** Posts text as it is and anything else as JSON. `message` is the last message of the response. */
export async function post(url, body, { key, headers, signal }: any = {}) {
  const response = await fetch(url, {
    method: 'POST',
    signal,
    headers: {
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      ...(key && { authorization: `Bearer ${key}` }),
      ...headers,
    },
    body: typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body),
  });
  const text = await response.text();
  const isStream = response.headers.get('content-type') === 'text/event-stream';
  const texts = isStream
    ? [...text.matchAll(/^data: ([^\n]*)/gm)].map((match) => match[1])
    : [text].filter(Boolean);
  const messages = texts.map((each) => JSON.parse(each));
  return { status: response.status, headers: response.headers, text, messages, message: messages.at(-1) };
}

export function modernHeaders(method, name?) {
  return {
    'mcp-protocol-version': MODERN,
    'mcp-method': method,
    ...(name !== undefined && { 'mcp-name': name }),
  };
}

export function postModern(
  url,
  method,
  params: any = {},
  { id = 1, capabilities, headers, ...options }: any = {},
) {
  const body = {
    jsonrpc: '2.0',
    id,
    method,
    params: { ...params, _meta: { ...modernMeta(capabilities), ...params._meta } },
  };
  return post(url, body, {
    ...options,
    headers: { ...modernHeaders(method, params.name ?? params.uri), ...headers },
  });
}

/** Sends `initialize`, and returns the headers that continue the session. */
export async function initialize(url, { revision = '2025-11-25', capabilities = {}, ...options }: any = {}) {
  const params = { protocolVersion: revision, capabilities, clientInfo: { name: 'raw', version: '1' } };
  const { headers } = await post(url, { jsonrpc: '2.0', id: 0, method: 'initialize', params }, options);
  return { 'mcp-session-id': headers.get('mcp-session-id'), 'mcp-protocol-version': revision };
}
