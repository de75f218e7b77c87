import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { npmPackage } from '../contenders/npm-package.ts';
import { type BrowserContender, type Driver, found } from './driver.ts';
import { LOGIN, TABLE_PAGES } from './site.ts';
import { StdioClient } from './stdio-client.ts';

const READ_ROWS = `() => [...document.querySelectorAll('tr')].slice(1).map((row) => [...row.cells].map((cell) => cell.innerText))`;
const READ_MAIN = `() => document.querySelector('main').innerText`;

/** Chromium's sandbox cannot run as root. */
const launchFlags = (chromium: string, noSandbox: string): string[] =>
  ['--headless', '--isolated', '--executable-path', chromium].concat(
    process.getuid?.() === 0 ? noSandbox : [],
  );

type Steps = Omit<Driver, 'saveOrders' | 'saveDocs'> & {
  fillLogin(): Promise<unknown>;
  save(script: string, file: string): Promise<unknown>;
};

/** Neither peer has a tool for a whole job, so both take it a page at a time. */
function withJobs(client: StdioClient, steps: Steps): Driver {
  async function save(script: string): Promise<string> {
    const file = join(client.folder, `${randomUUID()}.json`);
    await steps.save(script, file);
    return readFileSync(file, 'utf8');
  }
  return {
    ...steps,
    async saveOrders(url) {
      await steps.open(url);
      await steps.look();
      await steps.fillLogin();
      let saved = '';
      for (let page = 0; page < TABLE_PAGES; page++) {
        await steps.click(page === 0 ? 'Enter' : 'Next');
        saved += await save(READ_ROWS);
      }
      return saved;
    },
    async saveDocs(urls) {
      let saved = '';
      for (const url of urls) {
        await steps.go(url);
        saved += await save(READ_MAIN);
      }
      return saved;
    },
  };
}

function drivePlaywright(client: StdioClient): Driver {
  const go = (url: string): Promise<string> => client.call('browser_navigate', { url });
  /** Its replies link to a file with the snapshot. */
  function shown(reply: string): string {
    const file = /\[Snapshot[^\]]*\]\((.+?)\)/.exec(reply)?.[1];
    return file === undefined ? reply : readFileSync(resolve(client.folder, file), 'utf8');
  }
  const fields = Object.entries(LOGIN).map(([name, value]) => ({
    target: `#${name}`,
    name,
    type: 'textbox',
    value,
  }));
  return withJobs(client, {
    open: go,
    close: () => client.call('browser_close', {}),
    go,
    look: async () => {},
    click: async (id) => shown(await client.call('browser_click', { target: `#${id}` })),
    type: async (id, text) => shown(await client.call('browser_type', { target: `#${id}`, text })),
    evaluate: (script) => client.call('browser_evaluate', { function: script }),
    fillLogin: () => client.call('browser_fill_form', { fields }),
    save: (script, filename) => client.call('browser_evaluate', { function: script, filename }),
  });
}

function driveDevTools(client: StdioClient): Driver {
  let [pageId, snapshot] = [0, ''];
  const call = (name: string, args: object = {}): Promise<string> => client.call(name, { pageId, ...args });
  const uidOf = (id: string): string => found(new RegExp(String.raw`uid=(\S+) \w+ "${id}"`), snapshot);
  return withJobs(client, {
    async open(url) {
      const pages = await client.call('new_page', { url, isolatedContext: randomUUID() });
      pageId = Number(found(/^(\d+): .*\[selected\]/m, pages));
    },
    close: () => call('close_page'),
    go: (url) => call('navigate_page', { url }),
    look: async () => (snapshot = await call('take_snapshot')),
    click: async (id) => (snapshot = await call('click', { uid: uidOf(id), includeSnapshot: true })),
    type: (id, value) => call('fill', { uid: uidOf(id), value, includeSnapshot: true }),
    evaluate: (script, hurry) =>
      call('evaluate_script', { function: script, ...(hurry && { waitForStableDom: false }) }),
    fillLogin: () =>
      call('fill_form', {
        elements: Object.entries(LOGIN).map(([id, value]) => ({ uid: uidOf(id), value })),
      }),
    save: (script, filePath) => call('evaluate_script', { function: script, filePath }),
  });
}

const playwrightPackage = npmPackage('@playwright/mcp', '0.0.88');
const devToolsPackage = npmPackage('chrome-devtools-mcp', '1.17.0');

export const playwrightMcp: BrowserContender = {
  name: '@playwright/mcp',
  isPeer: true,
  fetch: playwrightPackage.fetch,
  start({ folder, chromium }) {
    const flags = launchFlags(chromium, '--no-sandbox');
    const client = new StdioClient([playwrightPackage.bin('playwright-mcp'), ...flags], folder);
    return { client, driver: drivePlaywright(client) };
  },
};

export const devToolsMcp: BrowserContender = {
  name: 'chrome-devtools-mcp',
  isPeer: true,
  fetch: devToolsPackage.fetch,
  start({ folder, chromium }) {
    const flags = launchFlags(chromium, '--chrome-arg=--no-sandbox');
    const client = new StdioClient(
      [
        devToolsPackage.bin('chrome-devtools-mcp'),
        ...flags,
        '--no-usage-statistics',
        '--no-performance-crux',
      ],
      folder,
      { CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: '1' },
    );
    return { client, driver: driveDevTools(client) };
  },
};
