import { ok } from 'node:assert/strict';
import type { Browser, Page } from 'playwright-core';
import { findChromium } from '../chromium.ts';
import { formatFigure } from '../report.ts';
import type { Operation } from './operations.ts';

const GIVE_UP_MS = 30_000;

/** The console in Chromium, signed in as the admin. */
export class ConsoleTab {
  readonly #browser: Browser;
  readonly #page: Page;
  readonly #url: string;

  static async open(url: string, key: string): Promise<ConsoleTab> {
    const { chromium } = await import('playwright-core');
    const browser = await chromium.launch({ executablePath: findChromium() });
    const page = await browser.newPage();
    await page.goto(url);
    await page.getByLabel('Your key').fill(key);
    await page.keyboard.press('Enter');
    await page.getByRole('navigation').waitFor();
    return new ConsoleTab(browser, page, url);
  }

  private constructor(browser: Browser, page: Page, url: string) {
    this.#browser = browser;
    this.#page = page;
    this.#url = url;
  }

  /** Loads the document, its scripts and its data, and ends when the page shows this many tools. */
  showTools(count: number): Operation {
    return async () => {
      await this.#page.goto('about:blank');
      await this.#page.goto(`${this.#url}/#/tools`);
      // In the page and on every frame, as Playwright's own waiting would add its intervals to the time.
      const isShown = await this.#page.evaluate(`new Promise(function poll(resolve) {
        const isShown = document.body.textContent.includes('${formatFigure(count)} tools');
        if (isShown || performance.now() > ${GIVE_UP_MS}) resolve(isShown);
        else requestAnimationFrame(() => poll(resolve));
      })`);
      return () => ok(isShown, `The console did not show ${count} tools.`);
    };
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#browser.close();
  }
}
