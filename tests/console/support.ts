import { text as readAll } from 'node:stream/consumers';
import axe from 'axe-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../support/chromium.ts';

let browser;

export function useChromium() {
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());
}

/** A tab that fails its test on a script error, a breach of the security policy, or a request to another origin. */
export async function openTab(url, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  context.setDefaultTimeout(20_000);
  const page = await context.newPage();
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (message) => /Security Policy|Trusted/.test(message.text()) && faults.push(message.text()),
  );
  page.on('request', (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) faults.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

export async function signIn(gateway, key = gateway.key, options = {}) {
  const page = await openTab(gateway.url, options);
  await page.getByLabel('Your key').fill(key);
  await page.keyboard.press('Enter');
  await page.getByRole('navigation').waitFor();
  return page;
}

export const press = (scope, name) =>
  scope.getByRole('button', { name, exact: typeof name === 'string' }).click();

export const fill = (scope, label, text) => scope.getByLabel(label, { exact: true }).fill(text);

export const sees = (scope, text) => scope.getByText(text).first().waitFor();

export async function visit(page, title) {
  await page.getByRole('navigation').getByRole('link', { name: title }).click();
  await page.getByRole('heading', { level: 1, name: title }).waitFor();
  await page.getByLabel('Loading').first().waitFor({ state: 'detached' });
}

export async function pickTool(page, name) {
  await page.getByLabel('Search tools').fill(name);
  await page.getByRole('link', { name }).first().click();
  await page.getByRole('heading', { name }).waitFor();
}

/** What axe calls serious or critical, and whether the page scrolls sideways. */
export async function accessibilityFaults(page) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"], preload: false })');
  const overflows = await page.evaluate('document.documentElement.scrollWidth > innerWidth');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)
    .concat(overflows ? ['it scrolls sideways'] : []);
}

export async function download(page, start) {
  const [file] = await Promise.all([page.waitForEvent('download'), start()]);
  return { name: file.suggestedFilename(), text: await readAll(await file.createReadStream()) };
}
