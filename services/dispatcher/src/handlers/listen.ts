import { aborted, backoffMs, deferred, follow, pause } from '@toolbus/async';
import type { Unsubscribe } from '@toolbus/bus';
import { type ClientCall, ErrorCode, limits, sourceNotice, type Update, validate } from '@toolbus/contracts';
import {
  complete,
  isLegacy,
  JsonObject,
  LIST_CHANGES,
  missedChanges,
  Notification,
  wantsLog,
} from '@toolbus/protocol';
import * as z from 'zod';
import type { Route } from '../routes.ts';
import type { View } from '../view.ts';
import { findRoute } from './find-route.ts';
import type { Dispatcher, MethodHandler } from './method-handler.ts';

const ListenParams = z.object({
  notifications: z.object({
    toolsListChanged: z.boolean().optional(),
    promptsListChanged: z.boolean().optional(),
    resourcesListChanged: z.boolean().optional(),
    resourceSubscriptions: z.array(z.string()).max(limits.subscriptionsPerClient).optional(),
  }),
});

interface Listen {
  readonly call: ClientCall;
  readonly dispatcher: Dispatcher;
  readonly signal: AbortSignal;
  /** Undefined while the endpoint's source or profile is gone. */
  view(): View | undefined;
  send(update: Update): void;
}

function watchLists(listen: Listen, lists: readonly (typeof LIST_CHANGES)[number][]): Unsubscribe {
  const digests = (): string[] =>
    lists.map(({ kinds }) => kinds.map((kind) => listen.view()?.list(kind).digest).join());
  let known = digests();
  return listen.dispatcher.views.onChange(() => {
    const current = digests();
    for (const [index, { method }] of lists.entries()) {
      if (current[index] !== known[index]) listen.send({ method, body: '{}' });
    }
    known = current;
  });
}

function watchNotices(listen: Listen): Unsubscribe {
  const { caller, client } = listen.call;
  return listen.dispatcher.bus.subscribe(sourceNotice, ({ source, user, method, body }) => {
    if (user !== caller.id || ![...(listen.view()?.sources() ?? [])].some(({ name }) => name === source))
      return;
    if (method === Notification.log && !wantsLog(client.logLevel, JsonObject.parse(body).string('level')))
      return;
    listen.send({ method, body });
  });
}

/** Aborts when the listen ends, or the caller loses the right to the resource. */
function whileAllowed(listen: Listen, uri: string): AbortController {
  const allowed = follow(listen.signal);
  const unwatch = listen.dispatcher.views.onChange(() => {
    if (!listen.view()?.find('resources', uri)) allowed.abort();
  });
  allowed.signal.addEventListener('abort', unwatch);
  return allowed;
}

/** Resolves after the first attempt, with false if the source refused. Subscribes again whenever its instance ends. */
function watchResource(listen: Listen, uri: string, { source, key }: Route): Promise<boolean> {
  const { call, dispatcher, signal } = listen;
  const tried = deferred<boolean>();
  let failures = 0;

  function update({ method, body }: Update): void {
    if (method === Notification.acknowledged) {
      // It may have changed while nobody was listening.
      if (failures > 0) for (const missed of missedChanges([uri], [])) listen.send(missed);
      failures = 0;
      return tried.resolve(true);
    }
    const params = JsonObject.parse(body);
    const view = listen.view();
    // A server may report on a part of the resource, under a URI of its own.
    const changed = params.string('uri') ?? key;
    const published = changed === key ? uri : view?.publishUri(source, changed);
    if (published && view?.find('resources', published))
      listen.send({ method, body: params.setValue('uri', published).toString() });
  }

  async function keepSubscribed(): Promise<void> {
    while (!signal.aborted) {
      const route = listen.view()?.find('resources', uri);
      const request = {
        caller: call.caller,
        client: call.client,
        method: call.method,
        target: key,
        body: '{}',
      };
      if (route?.source.name === source.name) {
        const allowed = whileAllowed(listen, uri);
        const outcome = await dispatcher
          .callSource(route.source, request, { signal: allowed.signal, update })
          .catch(() => undefined);
        allowed.abort();
        if (outcome?.fault === 'resource-not-found') return tried.resolve(false);
      }
      tried.resolve(true);
      await pause(backoffMs(failures++), signal);
    }
  }
  void keepSubscribed().finally(() => tried.resolve(false));
  return tried.promise;
}

export const listenForChanges: MethodHandler = async (call, context, dispatcher, attempt) => {
  const { notifications } = validate(
    ListenParams,
    JSON.parse(call.body.toString()),
    'Invalid filter',
    ErrorCode.InvalidParams,
  );
  const firstView = dispatcher.views.of(call.caller, call.scope);
  const lists = LIST_CHANGES.filter(({ flag }) => notifications[flag]);
  const resources = [...new Set(notifications.resourceSubscriptions)].flatMap((uri) => {
    const own = { ...attempt };
    const route = findRoute(firstView, 'resources', uri, own);
    dispatcher.audit({ ...call, body: '' }, own, { type: 'complete', body: '' }, false);
    return route?.source.offers.includes('subscribe') ? [{ uri, route }] : [];
  });

  // Nothing may come before the acknowledgement. A Map, so that repeats wait as one.
  let held: Map<string, Update> | undefined = new Map();
  const ending = dispatcher.endless.add(context.signal);
  const listen: Listen = {
    call,
    dispatcher,
    signal: ending,
    send: (update) => (held ? void held.set(update.method + update.body, update) : context.update(update)),
    view() {
      try {
        return dispatcher.views.of(call.caller, call.scope);
      } catch {
        return undefined;
      }
    },
  };

  const watches = [watchLists(listen, lists)];
  if (isLegacy(call.client.revision)) watches.push(watchNotices(listen));
  const accepted = await Promise.all(resources.map(({ uri, route }) => watchResource(listen, uri, route)));

  const honoured = {
    ...Object.fromEntries(lists.map(({ flag }) => [flag, true])),
    resourceSubscriptions:
      notifications.resourceSubscriptions &&
      resources.filter((_, index) => accepted[index]).map(({ uri }) => uri),
  };
  context.update({ method: Notification.acknowledged, body: JSON.stringify({ notifications: honoured }) });
  for (const update of held.values()) context.update(update);
  held = undefined;

  await aborted(ending);
  for (const stop of watches) stop();
  return complete({});
};
