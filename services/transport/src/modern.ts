import type { IncomingHttpHeaders } from 'node:http';
import type { Signal } from '@toolbus/async';
import { ErrorCode, type Outcome, ToolbusError, type Update } from '@toolbus/contracts';
import {
  asString,
  decodeHeaderValue,
  ELICIT,
  errorText,
  Header,
  headerMismatch,
  JsonObject,
  liftParams,
  MetaKey,
  modernResult,
  Notification,
  type RequestMessage,
  resultText,
  subscriptionText,
  takeClient,
  unknownMethod,
  withMember,
} from '@toolbus/protocol';
import {
  type Dispatch,
  modernStatusOf,
  type Requester,
  type Response,
  serverInfoOf,
  toCall,
  updateText,
} from './dispatch.ts';

export const isModernRequest = (meta: JsonObject | undefined): boolean =>
  meta?.has(MetaKey.protocolVersion) ?? false;

function checkHeader(
  headers: IncomingHttpHeaders,
  name: string,
  shownName: string,
  expected: string | undefined,
): void {
  const received = headers[name]?.toString();
  if (expected !== undefined && (received === undefined || decodeHeaderValue(received) !== expected)) {
    throw headerMismatch(shownName, received);
  }
}

function paramHeadersOf(headers: IncomingHttpHeaders): Record<string, string> {
  const found: Record<string, string> = {};
  for (const name in headers) {
    if (name.startsWith(Header.paramPrefix))
      found[name.slice(Header.paramPrefix.length)] = String(headers[name]);
  }
  return found;
}

/** Only 2025-11-25 has ids for URL elicitations. */
function withoutElicitationIds(outcome: Outcome): Outcome {
  const result = JsonObject.parse(outcome.body).edit('inputRequests', (questions) => {
    for (const key of questions.keys()) {
      questions.edit(key, (question) =>
        question.string('method') === ELICIT
          ? question.edit('params', (params) => void params.take('elicitationId'))
          : question,
      );
    }
  });
  return { ...outcome, body: result.toString() };
}

export interface ModernRequest {
  readonly message: RequestMessage;
  readonly meta: JsonObject | undefined;
  readonly signal: Signal;
  /** Only over HTTP. */
  readonly headers?: IncomingHttpHeaders;
}

export async function answerModern(
  dispatch: Dispatch,
  requester: Requester,
  request: ModernRequest,
): Promise<Response> {
  const { message, meta, signal, headers } = request;
  const { id, method, params } = message;
  let call, lifted;
  try {
    if (headers)
      checkHeader(
        headers,
        Header.revision,
        'MCP-Protocol-Version',
        asString(meta?.text(MetaKey.protocolVersion)),
      );
    const client = takeClient(meta);
    if (headers) checkHeader(headers, Header.method, 'Mcp-Method', method);
    if (method === 'ping') throw unknownMethod(method);
    lifted = liftParams(method, params, meta);
    if (headers) checkHeader(headers, Header.name, 'Mcp-Name', lifted.target);
    call = toCall(requester, client, method, lifted);
    call.paramHeaders = headers && paramHeadersOf(headers);
  } catch (error) {
    if (!(error instanceof ToolbusError)) throw error;
    return { text: errorText(id, error), status: error.code === ErrorCode.MethodNotFound ? 404 : 400 };
  }

  const isListen = method === 'subscriptions/listen';
  const { progressToken } = lifted;
  function update(notification: Update): void {
    if (notification.method === Notification.elicitationComplete) return;
    const text = isListen ? subscriptionText(notification, id) : updateText(notification, progressToken);
    if (text !== undefined) requester.send(text);
  }

  const outcome = await dispatch(call, { signal, update });
  if (outcome.type === 'error')
    return { text: errorText(id, outcome.body), status: modernStatusOf(outcome.body) };
  const serverInfo = withMember('', MetaKey.serverInfo, serverInfoOf(outcome));
  const metaMembers = withMember(serverInfo, MetaKey.subscriptionId, isListen ? id : undefined);
  return {
    text: resultText(
      id,
      modernResult(outcome.type === 'complete' ? outcome : withoutElicitationIds(outcome), metaMembers),
    ),
  };
}
