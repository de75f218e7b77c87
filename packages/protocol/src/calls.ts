// The modern wire form of a call and its outcome, to and from the form that they have on the bus.
import {
  type Call,
  type Client,
  ErrorCode,
  type JsonText,
  LogLevel,
  type Outcome,
  type Payload,
  ToolbusError,
  type Update,
} from '@toolbus/contracts';
import { asString, JsonObject, prepend, quote, withMember } from './json-object.ts';
import { errorObject, isId, notificationText, type ResponseMessage } from './messages.ts';
import { MetaKey, MODERN, REVISIONS } from './revisions.ts';

/** The methods that act on one named thing, and the param that names it. */
export const TARGET_PARAM: ReadonlyMap<string, string> = new Map([
  ['tools/call', 'name'],
  ['prompts/get', 'name'],
  ['resources/read', 'uri'],
]);

const ROUTED_PARAMS = new Set(['name', 'uri', 'ref', '_meta', 'requeststate']);

const OUR_META_KEYS = Object.values(MetaKey);
const TASKS_EXTENSION = 'io.modelcontextprotocol/tasks';

export const invalidParams = (message: string): ToolbusError =>
  new ToolbusError(ErrorCode.InvalidParams, message);

/** Some servers match keys without regard to case, and would let "Name" override the "name" that we checked. */
export function refuseLookalikeKeys(object: JsonObject): void {
  for (const key of object.keys()) {
    if (key === 'arguments' || key === 'requestState' || ROUTED_PARAMS.has(key)) continue;
    if (ROUTED_PARAMS.has(key.toUpperCase().toLowerCase())) {
      throw new ToolbusError(
        ErrorCode.InvalidRequest,
        `The key ${JSON.stringify(key)} differs only in case from one that MCP defines.`,
      );
    }
  }
}

export function unsupportedRevision(requested: string): ToolbusError {
  return new ToolbusError(
    ErrorCode.UnsupportedVersion,
    `Protocol version ${JSON.stringify(requested)} is not supported.`,
    {
      supported: REVISIONS,
      requested,
    },
  );
}

/** Takes the fields that describe a modern client out of a request's `_meta`. */
export function takeClient(meta: JsonObject | undefined): Client {
  const revision = asString(meta?.take(MetaKey.protocolVersion));
  const capabilities = meta?.take(MetaKey.clientCapabilities);
  if (revision !== undefined && revision !== MODERN) throw unsupportedRevision(revision);
  if (!meta || revision === undefined || !capabilities?.startsWith('{')) {
    throw invalidParams(
      `"_meta" must hold "${MetaKey.protocolVersion}" and "${MetaKey.clientCapabilities}".`,
    );
  }
  const level = meta.take(MetaKey.logLevel);
  const logLevel = level === undefined ? undefined : readLogLevel(asString(level));
  return { revision, capabilities, info: meta.take(MetaKey.clientInfo), logLevel };
}

export function readLogLevel(level: string | undefined): LogLevel {
  const parsed = LogLevel.safeParse(level);
  if (!parsed.success) throw invalidParams(`The log level must be one of ${LogLevel.options.join(', ')}.`);
  return parsed.data;
}

export interface LiftedParams extends Pick<Call, 'target' | 'requestState' | 'meta' | 'body'> {
  readonly progressToken: JsonText | undefined;
}

/** Empties `params` and `meta` of what the bus carries apart. */
export function liftParams(method: string, params: JsonObject, meta: JsonObject | undefined): LiftedParams {
  refuseLookalikeKeys(params);
  if (params.take('_meta') !== undefined && !meta) throw invalidParams('"_meta" must be an object.');

  const targetParam = TARGET_PARAM.get(method);
  const target = targetParam && asString(params.take(targetParam));
  if (targetParam && target === undefined)
    throw invalidParams(`${method} needs "${targetParam}", as a string.`);
  if (params.payload('arguments') === 'null') params.take('arguments');
  if (params.payload('arguments')?.startsWith('{') === false)
    throw invalidParams('"arguments" must be an object.');

  const state = params.take('requestState');
  const requestState = asString(state);
  if (state !== undefined && requestState === undefined)
    throw invalidParams('"requestState" must be a string.');

  // We write these for the server, and a client's own copy would come later and win.
  if (meta?.size) for (const key of OUR_META_KEYS) meta.take(key);
  const progressToken = meta?.take('progressToken');
  if (progressToken !== undefined && !isId(progressToken)) {
    throw invalidParams('"progressToken" must be a string or a number.');
  }
  return {
    target,
    requestState,
    progressToken,
    meta: meta?.size ? meta.toString() : undefined,
    body: params.toPayload(),
  };
}

const quoted = (text: string | undefined): JsonText | undefined =>
  text === undefined ? undefined : quote(text);

/** A server that sees the extension may answer with a task, which the client could not follow up through us. */
function withoutTasks(capabilities: JsonText): JsonText {
  if (!capabilities.includes('tasks')) return capabilities;
  return JsonObject.parse(capabilities)
    .edit('extensions', (extensions) => void extensions.take(TASKS_EXTENSION))
    .toString();
}

const MODERN_CLIENT = `"${MetaKey.protocolVersion}":"${MODERN}","${MetaKey.clientCapabilities}":`;

/** The `_meta` members with which a modern request describes its client. */
export function clientMembers({ capabilities, info, logLevel }: Client): string {
  const required = MODERN_CLIENT + withoutTasks(capabilities);
  return withMember(withMember(required, MetaKey.clientInfo, info), MetaKey.logLevel, quoted(logLevel));
}

export type OutgoingCall = Pick<Call, 'method' | 'target' | 'requestState' | 'meta' | 'body'>;

/** The reverse of `liftParams`. */
export function paramsText(call: OutgoingCall, metaMembers: string): Payload {
  const meta = metaMembers === '' ? call.meta : prepend(metaMembers, call.meta ?? '{}');
  const target = withMember('', TARGET_PARAM.get(call.method) ?? '', quoted(call.target));
  return prepend(
    withMember(withMember(target, '_meta', meta), 'requestState', quoted(call.requestState)),
    call.body,
  );
}

export const complete = (result: object): Outcome => ({
  type: 'complete',
  isError: ('isError' in result && result.isError === true) || undefined,
  body: JSON.stringify(result),
});

export const failure = (error: ToolbusError): Outcome => ({ type: 'error', body: errorObject(error) });

function takeTtl(result: JsonObject): number | undefined {
  const [ttl, scope] = [result.take('ttlMs'), result.take('cacheScope')];
  if (ttl === undefined && scope === undefined) return undefined;
  return Math.min(Math.max(Math.floor(Number(ttl)) || 0, 0), Number.MAX_SAFE_INTEGER);
}

/** Works for both eras, since a result without `resultType` is complete. */
export function toOutcome(response: ResponseMessage): Outcome {
  if (response.kind === 'error') return { type: 'error', body: response.error };
  const { result } = response;
  const needsInput = asString(result.take('resultType')) === 'input_required';
  const meta = result.object('_meta');
  result.take('_meta');
  const serverInfo = meta?.take(MetaKey.serverInfo);
  const ttlMs = takeTtl(result);
  return {
    type: needsInput ? 'input_required' : 'complete',
    requestState: needsInput ? asString(result.take('requestState')) : undefined,
    isError: result.text('isError') === 'true' || undefined,
    ttlMs,
    serverInfo,
    meta: meta?.size ? meta.toString() : undefined,
    body: result.toPayload(),
  };
}

/** The reverse of `toOutcome`. Everything is `private`: what a caller sees depends on who they are. */
export function modernResult(
  { type, requestState, ttlMs, meta, body }: Outcome,
  metaMembers: string,
): Payload {
  const cacheHints = ttlMs === undefined ? '' : `,"ttlMs":${ttlMs},"cacheScope":"private"`;
  const members = withMember(`"resultType":"${type}"${cacheHints}`, 'requestState', quoted(requestState));
  return prepend(
    withMember(members, '_meta', metaMembers === '' ? meta : prepend(metaMembers, meta ?? '{}')),
    body,
  );
}

/** A notification on the stream of the listen with this id. */
export function subscriptionText({ method, body }: Update, subscription: JsonText): JsonText {
  const params = JsonObject.parse(body);
  const meta = (params.object('_meta') ?? new JsonObject()).set(MetaKey.subscriptionId, subscription);
  return notificationText(method, params.set('_meta', meta).toString());
}

export const toolError = (text: string): Outcome =>
  complete({ content: [{ type: 'text', text }], isError: true });

export const unknownMethod = (method: string): ToolbusError =>
  new ToolbusError(ErrorCode.MethodNotFound, `Method not found: ${method.slice(0, 200)}`);
