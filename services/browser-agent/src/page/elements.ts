import { stripVTControlCharacters } from 'node:util';
import { pause } from '@toolbus/async';
import { messageOf } from '@toolbus/contracts';
import type { Locator, Page } from 'playwright-core';
import type { Turn } from '../sessions/session.ts';
import { clip } from '../text.ts';
import { askFrames } from './frames.ts';
import { OwnError } from '../sessions/secrets.ts';

const REF = /^(?:\[(?:ref=)?|(?:aria-)?ref=|@)?((?:f\d+)?e\d+)\]?$/;
const APPEAR_MS = 2000;
export const POLL_MS = 50;

export interface Matches {
  readonly all: Locator;
  readonly count: number;
}

/** The matches in the first frame that has any. Open shadow roots are searched too. */
export async function findMatches(
  page: Page,
  selector: string,
  visibleOnly: boolean,
): Promise<Matches | undefined> {
  const ref = REF.exec(selector.trim())?.[1];
  if (ref !== undefined) {
    const all = page.getByRef(ref);
    const isThere = await (visibleOnly ? all.isVisible() : all.count()).catch(() => false);
    return isThere ? { all, count: 1 } : undefined;
  }
  async function matchesIn(scope: Pick<Page, 'locator'>): Promise<Matches | undefined> {
    const all = visibleOnly ? scope.locator(selector).filter({ visible: true }) : scope.locator(selector);
    const count = await all.count();
    return count > 0 ? { all, count } : undefined;
  }
  return (await matchesIn(page)) ?? (await askFrames(page, matchesIn)).find(Boolean);
}

/** The first visible match, or with `mayBeHidden` the first of all. */
export async function findElement(
  { tab, session, signal }: Turn,
  selector: string,
  mayBeHidden = false,
): Promise<Locator> {
  const isRef = REF.test(selector.trim());
  const deadline = performance.now() + (isRef ? 0 : APPEAR_MS);
  do {
    signal.throwIfAborted();
    const found = await findMatches(tab.page, selector, !mayBeHidden);
    if (found && found.count > 1)
      session.note(`${found.count} elements match the selector; the first was used.`);
    if (found) return isRef ? found.all : found.all.first();
    await pause(POLL_MS);
  } while (performance.now() < deadline);

  const shown = clip(selector, 200);
  if (await findMatches(tab.page, selector, false)) throw new OwnError(`The element "${shown}" is hidden.`);
  throw new OwnError(
    isRef
      ? `The ref "${shown}" is stale: its element is not on the page. Take a new one from snapshot_page.`
      : `No element matches "${shown}". See what is there with snapshot_page.`,
  );
}

/** Playwright retries until its time is up, and tells why only in its log. */
export function explainRefusal({ session }: Turn, error: unknown): never {
  const log = stripVTControlCharacters(messageOf(error));
  const cover = /- (<.*?>).* intercepts pointer events/.exec(log)?.[1];
  const state = /element is (not (?:enabled|editable|visible|stable)|outside of the viewport)/.exec(log)?.[1];
  if (cover)
    throw new OwnError(
      `The element is covered by ${clip(session.secrets.mask(cover), 200)}. Close or move that first.`,
    );
  if (log.includes('did not find some options')) throw new OwnError('The list has no such option.');
  if (log.includes('option being selected is not enabled')) throw new OwnError('That option is disabled.');
  throw state ? new OwnError(`The element is ${state}.`) : error;
}
