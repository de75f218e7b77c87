// The legacy methods that change a session, and that modern MCP does without.
import { ErrorCode, limits, type Outcome, ToolbusError } from '@toolbus/contracts';
import { complete, invalidParams, type JsonObject, readLogLevel } from '@toolbus/protocol';
import type { Dispatch, Requester } from '../dispatch.ts';
import { openListen } from './notifications.ts';
import type { Session, Sessions } from './sessions.ts';

export interface SessionRequest {
  readonly dispatch: Dispatch;
  readonly sessions: Sessions;
  readonly session: Session;
  readonly requester: Requester;
  readonly params: JsonObject;
}

const MAX_URI_LENGTH = 8192;

function uriOf(params: JsonObject): string {
  const uri = params.string('uri');
  if (uri === undefined || uri.length > MAX_URI_LENGTH)
    throw invalidParams(`"uri" must be a string of at most ${MAX_URI_LENGTH} characters.`);
  return uri;
}

async function setLevel({ sessions, session, params }: SessionRequest): Promise<Outcome> {
  const logLevel = readLogLevel(params.string('level'));
  await sessions.update(session, (state) => ({ ...state, logLevel }));
  return complete({});
}

async function subscribe({
  dispatch,
  sessions,
  session,
  requester,
  params,
}: SessionRequest): Promise<Outcome> {
  const uri = uriOf(params);
  // Shows whether the caller may, and holds the server's subscription until the session's stream has taken it up.
  const trial = openListen(dispatch, requester, sessions.clientOf(session), { resourceSubscriptions: [uri] });
  try {
    const acknowledged = await trial.acknowledged;
    if (acknowledged === undefined) return await trial.ended;
    if (!acknowledged.includes(JSON.stringify(uri))) {
      throw new ToolbusError(
        ErrorCode.LegacyResourceNotFound,
        `Resource not found, or its source takes no subscriptions: ${uri}`,
        { uri },
      );
    }
    await sessions.update(session, (state) => {
      const subscriptions = [...new Set([...state.subscriptions, uri])];
      if (subscriptions.length <= limits.subscriptionsPerClient) return { ...state, subscriptions };
      throw invalidParams(
        `A session can have ${limits.subscriptionsPerClient} subscriptions, which is the limit.`,
      );
    });
    return complete({});
  } finally {
    trial.close();
  }
}

async function unsubscribe({ sessions, session, params }: SessionRequest): Promise<Outcome> {
  const uri = uriOf(params);
  await sessions.update(session, (state) => ({
    ...state,
    subscriptions: state.subscriptions.filter((other) => other !== uri),
  }));
  return complete({});
}

export const sessionMethods = new Map([
  ['logging/setLevel', setLevel],
  ['resources/subscribe', subscribe],
  ['resources/unsubscribe', unsubscribe],
]);
