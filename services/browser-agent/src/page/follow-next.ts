import type { Session, Turn } from '../sessions/session.ts';
import { causeOf, counted } from '../text.ts';
import { explainRefusal, findMatches } from './elements.ts';
import { extractOnce, joinPages, type Wanted } from './extract.ts';
import { hasGrown } from './growth.ts';
import { checkArrival } from './navigate.ts';
import { MAX_RESULT_LENGTH } from './script.ts';
import { settle, UNSETTLED } from './settle.ts';
import { OwnError } from '../sessions/secrets.ts';

const DISABLED = `xpath=ancestor-or-self::*[@disabled or @aria-disabled="true" or contains(concat(" ", @class, " "), " disabled ")]`;

export interface Paging {
  readonly next: string;
  readonly maxPages: number;
  readonly seconds: number;
  readonly signal: AbortSignal;
  readonly progress: (pages: number) => void;
}

/** Returns false where there is no next page. */
async function goToNext(turn: Turn, selector: string): Promise<boolean> {
  const { session, tab, signal } = turn;
  const link = (await findMatches(tab.page, selector, true))?.all.first();
  if (!link || (await link.locator(DISABLED).count()) > 0) return false;
  session.activity.begin();
  await link.click({ noWaitAfter: true, signal }).catch((error: unknown) => explainRefusal(turn, error));
  if (!(await settle(turn))) session.note(UNSETTLED);
  await checkArrival(turn);
  const response = session.activity.documents.get(tab.page.mainFrame());
  if (response && response.status() >= 400) throw new OwnError(`HTTP ${response.status()}.`);
  return true;
}

/** Extracts from each page in turn. A failure after the first keeps what was read, and says so. */
export async function extractPages(session: Session, wanted: Wanted, paging: Paging): Promise<string> {
  const { next, maxPages, seconds, signal } = paging;
  const pages: string[] = [];
  const seen = new Set<string>();

  async function readPage(turn: Turn): Promise<string | undefined> {
    const data = await extractOnce(turn, wanted);
    const state = `${turn.tab.page.url().replace(/#$/, '')} ${data}`;
    if (seen.has(state)) return 'the next page was one already read.';
    seen.add(state);
    if (hasGrown(pages.at(-1), data, wanted)) pages.pop();
    pages.push(data);
    paging.progress(seen.size);
    if (pages.reduce((sum, { length }) => sum + length, 0) > MAX_RESULT_LENGTH)
      return 'the size limit was reached.';
    return seen.size < maxPages ? undefined : '"max_pages" was reached.';
  }

  let end = await session.use({ signal, seconds }, (turn) => readPage(turn));
  while (end === undefined) {
    end = await session
      .use({ signal, seconds }, async (turn) =>
        (await goToNext(turn, next)) ? readPage(turn) : 'there is no next link.',
      )
      .catch((error: unknown) => `the next page failed: ${causeOf(error)}`);
  }
  signal.throwIfAborted();
  session.note(`Read ${counted(seen.size, 'page')}, and stopped because ${end}`);
  return joinPages(pages, wanted);
}
