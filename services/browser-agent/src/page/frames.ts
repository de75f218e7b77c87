import { within } from '@toolbus/async';
import type { Frame, Page } from 'playwright-core';

const MAX_FRAMES = 20;
const FRAME_MS = 3000;

/** The main frame first. A frame with no URL has not begun to load, and would never answer. */
export const framesOf = (page: Page): Frame[] =>
  page
    .frames()
    .filter((frame) => frame === page.mainFrame() || frame.url() !== '')
    .slice(0, MAX_FRAMES);

/** Asks every frame. One within the page that fails or hangs, as advertisements do, gives undefined. */
export function askFrames<Value>(
  page: Page,
  ask: (frame: Frame) => Promise<Value>,
): Promise<(Value | undefined)[]> {
  return Promise.all(
    framesOf(page).map((frame) =>
      frame === page.mainFrame()
        ? ask(frame)
        : within(
            FRAME_MS,
            ask(frame).catch(() => undefined),
          ),
    ),
  );
}
