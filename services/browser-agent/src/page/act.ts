import type { Session, Turn } from '../sessions/session.ts';
import { INTERRUPTED } from '../sessions/tabs.ts';
import { clip, counted, isTimeout, replyBytes } from '../text.ts';
import { checkArrival } from './navigate.ts';
import { settle, UNSETTLED } from './settle.ts';
import { type Line, render, without } from './snapshot-lines.ts';
import { takeSnapshot } from './snapshot.ts';

const RESULT_BYTES = 5500;
const SEE_MORE = '\nMore is in snapshot_page.';

const inView = (lines: readonly Line[]): Line[] => lines.filter(({ isInView }) => isInView);

function describeChange(before: readonly Line[], after: readonly Line[]): string {
  const signed = (sign: string, lines: Line[]): string[] => lines.map(({ text }) => `${sign} ${text}`);
  const [added, removed] = [without(after, before), without(before, after)];
  if (added.length + removed.length > 0) {
    const summary = `${counted(added.length, 'line')} added, ${removed.length} removed:`;
    return [summary, ...signed('+', added), ...signed('-', removed.slice(0, 10))].join('\n');
  }
  const [was, now] = [render(inView(before)), render(inView(after))];
  return was === now ? 'Nothing changed on the page.' : `The view moved. In view:\n${now}`;
}

/** A new page by what is in view, and the same page by what changed. */
async function describePage(turn: Turn): Promise<string> {
  const { session, tab } = turn;
  const { page, seen } = tab;
  const [lines, title] = await Promise.all([takeSnapshot(turn), page.title()]);
  const response = session.activity.documents.get(page.mainFrame());
  if (seen?.url === page.url() && !response) return describeChange(seen.lines, lines);
  // Chromium puts a page of its own in place of an empty error.
  const location = page.url().startsWith('chrome-error:') && response ? response.url() : page.url();
  const [shownTitle, url] = [title, location].map((text) => clip(session.secrets.mask(text), 400));
  const type = response?.headers()['content-type'] ?? 'html';
  const status = response
    ? `HTTP ${response.status()}${type.includes('html') ? '' : ` (${clip(type, 100)})`}. `
    : '';
  return `${status}Now on "${shownTitle}" at ${url}\nIn view:\n${render(inView(lines))}`;
}

/** Does something to the page, waits until that has had its effects, and tells them. */
export function act(
  session: Session,
  options: { readonly signal: AbortSignal; readonly seconds?: number; readonly despiteDialog?: boolean },
  action: (turn: Turn) => Promise<unknown>,
): Promise<string> {
  return session.use({ ...options, onDialog: (notice) => notice }, async (started) => {
    session.activity.begin();
    await action(started);
    if (session.dialogs.length > 0) return session.dialogNotice;
    const isSettled = await settle({ ...started, tab: await session.tabs.current() });
    const turn = { ...started, tab: await session.tabs.current() };
    await checkArrival(turn);
    // The action has run, so failing now would invite a repeat.
    const page = await describePage(turn).catch(async (error: unknown) =>
      isTimeout(error) && (await turn.tab.interrupt())
        ? INTERRUPTED
        : `The page could not be read: ${session.causeOf(error)}`,
    );
    turn.signal.throwIfAborted();
    const caveat = session.activity.isDownloading
      ? 'A download is under way; a later reply gives its path.'
      : UNSETTLED;
    const result = [...session.takeNotes(), ...(isSettled ? [] : [caveat]), page].join('\n');
    return replyBytes(result) > RESULT_BYTES ? clip(result, RESULT_BYTES) + SEE_MORE : result;
  });
}
