import { parseJson, eventsIn, pause, textIn } from '@toolbus/client';
import { GatewayEvent } from '@toolbus/contracts';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type * as z from 'zod';
import { createStore } from '../store.ts';
import { toast } from '../ui/toasts.tsx';
import { refresh } from './query-client.ts';
import { sendWithKey } from './session.ts';

const REOPEN_MS = 1500;
const GATHER_MS = 250;

const visible = createStore(!document.hidden);
document.addEventListener('visibilitychange', () => visible.set(!document.hidden));

interface Listener<Event> {
  /** Each time it opens: what happened before then was missed. */
  onOpen(): void;
  onEvent(event: Event): void;
}

/**
 * Follows a stream of the API, and opens it again when it ends. Returns whether it is broken now.
 * A hidden tab lets go, since a browser has only six connections to a host for all its tabs.
 */
export function useStream<Event>(
  path: string | undefined,
  schema: z.ZodType<Event>,
  listener: Listener<Event>,
) {
  const isVisible = visible.useValue();
  const [isBroken, setBroken] = useState(false);
  const onOpen = useEffectEvent(() => listener.onOpen());
  const onData = useEffectEvent((data: string) => {
    const event = schema.safeParse(parseJson(data));
    if (event.success) listener.onEvent(event.data);
  });

  useEffect(() => {
    if (path === undefined || !isVisible) return undefined;
    const closing = new AbortController();
    const { signal } = closing;
    async function listen(): Promise<void> {
      const response = await sendWithKey(`/api${path}`, { signal });
      if (!response.ok) return;
      setBroken(false);
      onOpen();
      for await (const data of eventsIn(textIn(response))) onData(data);
    }
    async function keepListening(): Promise<void> {
      while (!signal.aborted) {
        await listen().catch(() => {});
        if (!signal.aborted) setBroken(true);
        await pause(REOPEN_MS);
      }
    }
    void keepListening();
    return () => closing.abort();
  }, [path, schema, isVisible]);

  return isBroken;
}

/** Keeps an admin's pages current. A hundred servers that start at once cause a few loads, not a hundred. */
export function useGatewayEvents(isAdmin: boolean): boolean {
  const isDue = useRef(false);
  const loading = useRef(Promise.resolve());
  function refreshSoon(): void {
    if (isDue.current) return;
    isDue.current = true;
    // In turn, or each load would be cut short by the next, and none would be shown.
    loading.current = loading.current.then(async () => {
      await pause(GATHER_MS);
      isDue.current = false;
      return refresh('/status', '/servers', '/hosts', '/pins', '/profiles', '/mcp');
    });
  }
  return useStream(isAdmin ? '/events' : undefined, GatewayEvent, {
    onOpen: refreshSoon,
    onEvent(event) {
      if (event.type === 'config-error') toast(event.errorMessage, 'bad');
      refreshSoon();
    },
  });
}
