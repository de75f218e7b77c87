import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContender, Driver } from '../browser/driver.ts';
import { devToolsMcp, playwrightMcp } from '../browser/peers.ts';
import { ARRIVED, DOCS_PAGES, EFFECTS, ROWS_PER_PAGE, startSite, TABLE_PAGES } from '../browser/site.ts';
import { toolbus } from '../browser/toolbus.ts';
import { findChromium } from '../chromium.ts';
import { median } from '../statistics.ts';
import { inTurns, rowOf, type Scenario } from './scenario.ts';

const CONTENDERS = [toolbus, playwrightMcp, devToolsMcp];
const REPEATS = 3;
/** Less than a model takes between two calls. */
const THINKING_MS = 700;

/** Fails unless the work's result holds all that is expected. */
async function timed(work: () => Promise<unknown>, expected: readonly string[] = []): Promise<number> {
  const start = performance.now();
  const result = String(await work());
  const ms = performance.now() - start;
  const missing = expected.find((text) => !result.includes(text));
  if (missing !== undefined) throw new Error(`"${missing}" is not in: ${result.slice(0, 500)}`);
  return ms;
}

async function medianOf(measure: (repeat: number) => Promise<number>): Promise<number> {
  const samples: number[] = [];
  for (let repeat = 1; repeat <= REPEATS; repeat++) samples.push(await measure(repeat));
  return median(samples);
}

const numbers = (length: number): number[] => Array.from({ length }, (_, index) => index);

async function countEffects(driver: Driver, site: string): Promise<number> {
  let seen = 0;
  for (const [index, html] of EFFECTS.entries()) {
    await driver.go(`${site}/effect?n=${index}`);
    // A peer can return from a navigation before the page is there.
    for (let looks = 0; looks < 10 && !/"(Query|Go)"/.test(String(await driver.look()));) looks++;
    const page = await (html.startsWith('<input') ? driver.type('Query', 'cats') : driver.click('Go'));
    if (page.includes(ARRIVED)) seen++;
  }
  return seen;
}

async function takeTurn(
  contender: BrowserContender,
  scratch: string,
  knownEffects: Map<BrowserContender, number>,
) {
  using site = await startSite();
  const url = `http://${site.host}`;
  const started = contender.start({
    folder: mkdtempSync(join(scratch, 'b')),
    chromium: findChromium(),
    siteHost: site.host,
  });
  await using client = started.client;
  const { driver } = started;
  const listKb = (await client.connect()) / 1000;
  const firstSession = await timed(() => driver.open(`${url}/counter`));
  await driver.look();
  await sleep(THINKING_MS);

  const click = await medianOf((count) => timed(() => driver.click('Go'), [`Clicks: ${count}`]));
  const evaluation = (hurry: boolean) =>
    medianOf(() => timed(() => driver.evaluate('() => 1234 * 5678', hurry), ['7006652']));
  const [evaluate, hurried] = [await evaluation(false), await evaluation(true)];
  const chapters = numbers(DOCS_PAGES);
  const crawl = await timed(
    () => driver.saveDocs(chapters.map((n) => `${url}/docs?n=${n}`)),
    chapters.map((n) => `End of chapter ${n}.`),
  );
  // Counted once: it is slow, and the peers' waits are fixed.
  const effects = knownEffects.get(contender) ?? (await countEffects(driver, url));
  knownEffects.set(contender, effects);

  async function afresh(pauseMs: number, work: () => Promise<unknown>, expected?: string[]): Promise<number> {
    await driver.close();
    await sleep(pauseMs);
    client.calls = 0;
    return timed(work, expected);
  }
  const open = () => driver.open(`${url}/counter`);
  const session = await medianOf(() => afresh(THINKING_MS, open));
  const rushedSession = await afresh(0, open);
  const orders = numbers(TABLE_PAGES * ROWS_PER_PAGE).map((n) => `"order-${n}"`);
  const job = await afresh(THINKING_MS, () => driver.saveOrders(`${url}/login`), orders);
  const { calls, largestReply } = client;
  return {
    click,
    evaluate,
    hurried,
    firstSession,
    session,
    rushedSession,
    job,
    calls,
    crawl,
    effects,
    listKb,
    replyKb: largestReply / 1000,
  };
}

export const browserSuite: readonly Scenario[] = [
  {
    name: 'browser',
    entrants: CONTENDERS,
    async run({ rounds, scratch }) {
      const effects = new Map<BrowserContender, number>();
      const samples = await inTurns(
        rounds,
        new Map(CONTENDERS.map((each) => [each, () => takeTurn(each, scratch, effects)])),
      );
      const half = { better: 'lower', targets: { toolbus: 0.5 } } as const;
      const lower = { better: 'lower', targets: {} } as const;
      return [
        rowOf(samples, { label: 'ms to click', field: 'click', ...half }),
        rowOf(samples, { label: 'ms to evaluate', field: 'evaluate', ...half }),
        rowOf(samples, { label: 'ms for a new session', field: 'session', ...half }),
        rowOf(samples, { label: 'ms to log in and save 100 rows', field: 'job', ...half }),
        rowOf(samples, { label: `ms to crawl ${DOCS_PAGES} pages`, field: 'crawl', ...half }),
        rowOf(samples, { label: 'calls to log in and save', field: 'calls', ...lower }),
        rowOf(samples, {
          label: `delayed effects seen, of ${EFFECTS.length}`,
          field: 'effects',
          better: 'higher',
          targets: {},
        }),
        rowOf(samples, { label: 'KB of tools/list', field: 'listKb', ...lower }),
        rowOf(samples, { label: 'KB of the largest reply', field: 'replyKb', ...lower }),
        rowOf(samples, { label: 'ms for the first session', field: 'firstSession', ...lower }),
        rowOf(samples, { label: 'ms for a session right after another', field: 'rushedSession', ...lower }),
        rowOf(samples, { label: 'ms to evaluate, told not to wait', field: 'hurried', ...lower }),
      ];
    },
  },
];
