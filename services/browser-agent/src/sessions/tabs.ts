import { within } from '@toolbus/async';
import type { BrowserContext, CDPSession, Page } from 'playwright-core';
import type { Activity } from '../page/activity.ts';
import type { Line } from '../page/snapshot-lines.ts';
import { OwnError } from './secrets.ts';

const MAX_TABS = 10;
const ANSWER_MS = 750;
const ACTION_MS = 5000;

export const INTERRUPTED = 'The page did not answer, so what it was doing was stopped.';

export class Tab {
  readonly page: Page;
  /** The last snapshot, against which the next reply tells what changed. */
  seen: { readonly url: string; readonly lines: readonly Line[] } | undefined;
  /** Attached from the start, since a busy page lets nothing attach. */
  readonly devtools: Promise<CDPSession | undefined>;

  constructor(page: Page, activity: Activity) {
    this.page = page;
    this.devtools = page
      .context()
      .newCDPSession(page)
      .then(async (devtools) => {
        devtools.on('Page.windowOpen', () => activity.expectPopup());
        await devtools.send('Page.enable');
        return devtools;
      })
      .catch(() => undefined);
  }

  /** Stops a load that hangs, and a script that holds the page. Returns whether there was one. */
  async interrupt(): Promise<boolean> {
    const answers = (): Promise<boolean | undefined> =>
      within(
        ANSWER_MS,
        this.page.evaluate(() => true).catch(() => true),
      );
    for (const command of ['Page.stopLoading', 'Runtime.terminateExecution'] as const) {
      if (await answers()) return command !== 'Page.stopLoading';
      await within(
        ANSWER_MS,
        this.devtools.then((devtools) => devtools?.send(command)).catch(() => {}),
      );
    }
    return true;
  }
}

/** A session's tabs, of which one is current. */
export class Tabs {
  readonly all: Tab[] = [];
  readonly #context: BrowserContext;
  #current: Tab | undefined;
  #front: Tab | undefined;
  #isOpening = false;

  constructor(
    context: BrowserContext,
    activity: Activity,
    note: (text: string) => void,
    mask: (text: string) => string,
  ) {
    this.#context = context;
    context.setDefaultTimeout(ACTION_MS);
    context.on('page', (page) => {
      if (this.all.length >= MAX_TABS) {
        note(`A popup was closed, as a session has at most ${MAX_TABS} tabs.`);
        return void page.close().catch(() => {});
      }
      const tab = new Tab(page, activity);
      this.all.push(tab);
      this.#front = tab;
      if (!this.#isOpening)
        note(`A popup opened as tab ${this.all.length} (select it with manage_tabs): ${mask(page.url())}`);
      page.on('crash', () => {
        note('A tab crashed.');
        page.close().catch(() => {});
      });
      page.on('close', () => {
        this.all.splice(this.all.indexOf(tab), 1);
        if (this.#current !== tab) return;
        this.#current = this.all.at(-1);
        note(`The tab closed. The current one is now at ${mask(this.url)}`);
      });
    });
  }

  get url(): string {
    return this.#current?.page.url() ?? 'about:blank';
  }

  async current(): Promise<Tab> {
    const tab = this.#current ?? (await this.open());
    // A tab behind another draws one frame a second, and each click waits for two.
    if (this.#front !== tab) (this.#front = tab).page.bringToFront().catch(() => {});
    return tab;
  }

  async open(): Promise<Tab> {
    if (this.all.length >= MAX_TABS)
      throw new OwnError(`A session has at most ${MAX_TABS} tabs. Close one first.`);
    this.#isOpening = true;
    const page = await this.#context.newPage().finally(() => (this.#isOpening = false));
    const tab = this.select(this.all.findIndex((each) => each.page === page) + 1);
    await tab.devtools;
    return tab;
  }

  /** They are numbered from 1. */
  at(number: number): Tab {
    const tab = this.all[number - 1];
    if (!tab) throw new OwnError(`There is no tab ${number}. This session has ${this.all.length}.`);
    return tab;
  }

  select(number: number): Tab {
    return (this.#current = this.at(number));
  }
}
