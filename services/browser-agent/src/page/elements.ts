import { stripVTControlCharacters } from 'node:util';
import { pause } from '@toolbus/async';
import { messageOf } from '@toolbus/contracts';
import type { Locator, Page } from 'playwright-core';
import type { Turn } from '../sessions/session.ts';
import { clip } from '../text.ts';
import { askFrames } from './frames.ts';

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
  if (await findMatches(tab.page, selector, false)) throw new Error(`The element "${shown}" is hidden.`);
  throw new Error(
    isRef
      ? `The ref "${shown}" is stale: its element is not on the page. Take a new one from snapshot_page.`
      : `No element matches "${shown}". See what is there with snapshot_page.`,
  );
}

const PASSWORD = 'input[type=password i], input[autocomplete*=password i]';
const FIELD = 'input, textarea, select, [contenteditable]';

/** How a field takes text. A label, or anything in one, stands for its control. */
export async function kindOfField(field: Locator): Promise<'password' | 'list' | 'text'> {
  const is = async (css: string): Promise<boolean> => (await field.locator(`:scope:is(${css})`).count()) > 0;
  const [isPassword, isList, isField] = await Promise.all([is(PASSWORD), is('select'), is(FIELD)]);
  if (isField) return isPassword ? 'password' : isList ? 'list' : 'text';
  return field.evaluate((element, password) => {
    const control = element.closest('label')?.control ?? element;
    return control.matches(password) ? 'password' : control.localName === 'select' ? 'list' : 'text';
  }, PASSWORD);
}

/** Playwright retries until its time is up, and tells why only in its log. */
export function explainRefusal(error: unknown): never {
  const log = stripVTControlCharacters(messageOf(error));
  const cover = /- (<.*?>).* intercepts pointer events/.exec(log)?.[1];
  const state = /element is (not (?:enabled|editable|visible|stable)|outside of the viewport)/.exec(log)?.[1];
  if (cover) throw new Error(`The element is covered by ${clip(cover, 200)}. Close or move that first.`);
  if (log.includes('did not find some options')) throw new Error('The list has no such option.');
  throw state ? new Error(`The element is ${state}.`) : error;
}
