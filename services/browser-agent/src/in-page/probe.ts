// Each function in this folder is sent to the page as source text, so it can use nothing outside itself.
/// <reference lib="dom" />

interface Probe {
  /** Resolves once the timers and animations that the last action started have ended, or after this long. */
  quiet(limitMs: number): Promise<{ isQuiet: boolean; downloads: number }>;
  /** The action is over: timers that are set from now on are background. */
  rest(): void;
  passwords(): string[];
  /** Gives editable regions the role without which a snapshot omits them. Returns whether any lacked it. */
  markEditors(): boolean;
}

declare global {
  interface Window {
    __toolbus?: Probe;
  }
}

/** Runs before a document's own scripts, to tell an action's delayed effects from the page's background. */
export function installProbe(): void {
  const LONGEST_WAIT_MS = 1500;
  /** How long a timer may go on setting itself before it counts as a clock or a poll. */
  const LONGEST_REPEAT_MS = 500;
  /** Enough for the browser to report the request of a navigation that has begun. */
  const NAVIGATION_MS = 150;
  const MAX_CHANGING_FRAMES = 10;
  const INPUTS = ['pointerdown', 'click', 'keydown', 'input', 'change'];

  const [setTimer, clearTimer, onFrame] = [setTimeout, clearTimeout, requestAnimationFrame];
  const now = performance.now.bind(performance);
  const pending = new Set<unknown>();
  /** By a timer's delay and code: the time that it has taken since the action. */
  const spent = new Map<string, number>();
  const background = new Set<string>();
  let isWatching = true;
  let downloads = 0;

  function isEffect(handler: unknown, delay: number): boolean {
    if (delay > LONGEST_WAIT_MS) return false;
    if (INPUTS.includes(window.event?.type ?? '')) return true;
    const key = `${delay} ${String(handler).slice(0, 200)}`;
    if (!isWatching && background.size < 1000) background.add(key);
    return isWatching && !background.has(key) && (spent.get(key) ?? 0) < LONGEST_REPEAT_MS;
  }

  const trackedSetTimeout = new Proxy(setTimer, {
    apply(_, __, [handler, wait, ...args]: unknown[]): unknown {
      const delay = Number(wait) || 0;
      if (typeof handler !== 'function' || !isEffect(handler, delay))
        return Reflect.apply(setTimer, window, [handler, wait, ...args]);
      const id = setTimer(() => {
        const key = `${delay} ${String(handler).slice(0, 200)}`;
        spent.set(key, (spent.get(key) ?? 0) + Math.max(delay, 10));
        pending.delete(id);
        Reflect.apply(handler, window, args);
      }, delay);
      pending.add(id);
      return id;
    },
  });
  const trackedClear = new Proxy(clearTimer, {
    apply(_, __, [id]: unknown[]): unknown {
      pending.delete(id);
      return Reflect.apply(clearTimer, window, [id]);
    },
  });
  Object.assign(window, {
    setTimeout: trackedSetTimeout,
    clearTimeout: trackedClear,
    clearInterval: trackedClear,
  });

  function watch(): void {
    if (!isWatching) spent.clear();
    isWatching = true;
  }
  for (const type of INPUTS) addEventListener(type, watch, { capture: true, passive: true });

  window.navigation?.addEventListener('navigate', (event) => {
    if (event.downloadRequest !== null) downloads++;
    else if (!event.destination.sameDocument) {
      pending.add(event);
      setTimer(() => pending.delete(event), NAVIGATION_MS);
    }
  });

  // A frame that is out of sight gets no animation frames.
  const nextFrame = (): Promise<unknown> =>
    new Promise((resolve) => {
      onFrame(resolve);
      setTimer(resolve, 50);
    });

  const isAnimating = (): boolean =>
    document
      .getAnimations()
      .some(
        ({ playState, effect }) =>
          playState === 'running' && Number(effect?.getComputedTiming().endTime) <= LONGEST_WAIT_MS,
      );

  async function quiet(limitMs: number): ReturnType<Probe['quiet']> {
    watch();
    const deadline = now() + limitMs;
    let hasChanged = false;
    const observer = new MutationObserver(() => (hasChanged = true));
    observer.observe(document, { subtree: true, childList: true, characterData: true });
    let [idleFrames, changingFrames] = [0, 0];
    while (idleFrames < 2 && now() < deadline) {
      const wasBusy = pending.size > 0;
      await nextFrame();
      const isBusy = wasBusy || pending.size > 0 || document.readyState === 'loading' || isAnimating();
      idleFrames = isBusy || (hasChanged && changingFrames++ < MAX_CHANGING_FRAMES) ? 0 : idleFrames + 1;
      hasChanged = false;
    }
    observer.disconnect();
    const result = { isQuiet: idleFrames >= 2, downloads };
    downloads = 0;
    return result;
  }

  function rest(): void {
    pending.clear();
    isWatching = false;
  }

  function findAll(selector: string, root: Document | ShadowRoot = document): Element[] {
    const found = [...root.querySelectorAll(selector)];
    for (const { shadowRoot } of root.querySelectorAll('*'))
      if (shadowRoot) found.push(...findAll(selector, shadowRoot));
    return found;
  }

  const passwords = (): string[] =>
    findAll('input[type=password i]').flatMap((field) =>
      field instanceof HTMLInputElement ? field.value : [],
    );

  function markEditors(): boolean {
    const editors = findAll(':is(div, span, p, pre, body)[contenteditable]:read-write:not([role])');
    for (const editor of editors) editor.setAttribute('role', 'textbox');
    return editors.length > 0;
  }

  Object.defineProperty(window, '__toolbus', {
    value: { quiet, rest, passwords, markEditors },
  });
}
