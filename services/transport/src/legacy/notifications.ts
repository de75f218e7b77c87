import { aborted, backoffMs, deferred, pause } from '@toolbus/async';
import type { Client, Outcome, Update } from '@toolbus/contracts';
import { ALL_LIST_CHANGES, missedChanges, Notification, notificationText } from '@toolbus/protocol';
import { type Dispatch, type Requester, toCall } from '../dispatch.ts';
import type { Session, Sessions } from './sessions.ts';

export interface Listen {
  /** Resolves with the acknowledgement's params, or with undefined if the listen ended without one. */
  readonly acknowledged: Promise<string | undefined>;
  readonly ended: Promise<Outcome>;
  close(): void;
}

export function openListen(
  dispatch: Dispatch,
  requester: Requester,
  client: Client,
  notifications: object,
  onUpdate?: (update: Update) => void,
): Listen {
  const controller = new AbortController();
  const acknowledged = deferred<string | undefined>();
  const call = {
    ...toCall(requester, client, 'subscriptions/listen'),
    body: JSON.stringify({ notifications }),
  };
  const update = (notification: Update): void =>
    notification.method === Notification.acknowledged
      ? acknowledged.resolve(notification.body)
      : onUpdate?.(notification);
  const ended = dispatch(call, { signal: controller.signal, update }).finally(() =>
    acknowledged.resolve(undefined),
  );
  return { acknowledged: acknowledged.promise, ended, close: () => controller.abort() };
}

/**
 * Sends a legacy client what belongs to no call, until the signal aborts or the session is deleted.
 * Behind it is one modern listen, which is replaced when the session's subscriptions change or its dispatcher goes.
 */
export async function streamNotifications(
  dispatch: Dispatch,
  sessions: Sessions,
  session: Session,
  requester: Requester,
  signal: AbortSignal,
): Promise<void> {
  const deleted = new AbortController();
  let current: Listen | undefined;
  let newest: Listen | undefined;
  let failures = 0;
  const isOver = (): boolean => signal.aborted || deleted.signal.aborted;

  async function listen(afterGap: boolean): Promise<void> {
    const filter = { ...ALL_LIST_CHANGES, resourceSubscriptions: sessions.stateOf(session)?.subscriptions };
    if (newest !== current) newest?.close();
    const next = (newest = openListen(
      dispatch,
      requester,
      sessions.clientOf(session),
      filter,
      ({ method, body }) => {
        if (next === newest || next === current) requester.send(notificationText(method, body));
      },
    ));
    void next.ended.then(() => recover(next));
    if ((await next.acknowledged) === undefined || next !== newest) return;
    // Only now, so that nothing falls between the two.
    current?.close();
    current = next;
    failures = 0;
    for (const { method, body } of afterGap ? missedChanges(filter.resourceSubscriptions ?? []) : [])
      requester.send(notificationText(method, body));
  }

  async function recover(ended: Listen): Promise<void> {
    if (ended !== newest || isOver()) return;
    await pause(Math.min(backoffMs(failures++), 2000), signal);
    if (ended === newest && !isOver()) await listen(true);
  }

  const unwatch = sessions.watch(session, () =>
    sessions.stateOf(session)?.deleted ? deleted.abort() : listen(false),
  );
  void listen(false);
  await Promise.race([aborted(signal), aborted(deleted.signal)]);
  unwatch();
  current?.close();
  newest?.close();
}
