import { pause, within } from '@toolbus/async';
import type { Turn } from '../sessions/session.ts';
import { askFrames } from './frames.ts';

const SETTLE_MS = 3000;
export const LOAD_MS = 30_000;
const RETRY_MS = 10;

/** False if a document was replaced while it was being asked. */
async function scriptsAreQuiet({ tab, session }: Turn, ms: number): Promise<boolean> {
  // Whatever follows needs Playwright's script in the page, and it can load during the wait.
  tab.page
    .locator(':root')
    .count()
    .catch(() => {});
  try {
    const answers = await askFrames(tab.page, (frame) =>
      frame.evaluate((limit) => window.__toolbus?.quiet(limit), ms),
    );
    for (const answer of answers) session.activity.expectDownloads(answer?.downloads ?? 0);
    return answers.every((answer) => answer?.isQuiet ?? true);
  } catch {
    await pause(RETRY_MS);
    return false;
  }
}

async function waitForQuiet(turn: Turn): Promise<boolean> {
  const { activity } = turn.session;
  const { page } = turn.tab;
  const start = performance.now();
  let deadline = start + SETTLE_MS;
  const left = (): number => deadline - performance.now();

  while (!page.isClosed()) {
    turn.signal.throwIfAborted();
    // There is nothing to show of a page that has not arrived, so its time starts when it has.
    if (activity.isLoading(page.mainFrame()) && performance.now() < start + LOAD_MS)
      deadline = performance.now() + SETTLE_MS;
    if (left() <= 0) return false;
    if (activity.isBusy) {
      await within(Math.min(left(), SETTLE_MS / 10), activity.nextChange());
    } else {
      const { changes } = activity;
      const isQuiet = await within(left(), scriptsAreQuiet(turn, left()));
      if (isQuiet && activity.changes === changes && !activity.isBusy) break;
    }
  }
  return true;
}

/** Waits until all that the action set going has ended. Returns false if it gave up first. */
export async function settle(turn: Turn): Promise<boolean> {
  try {
    return await waitForQuiet(turn);
  } finally {
    askFrames(turn.tab.page, (frame) => frame.evaluate(() => window.__toolbus?.rest())).catch(() => {});
  }
}

export const UNSETTLED = `The page was still busy after ${SETTLE_MS / 1000} s, so more may change (see wait_for).`;
