import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TOOLBUS } from '../paths.ts';
import { type BrowserContender, type Driver, found } from './driver.ts';
import { LOGIN } from './site.ts';
import { StdioClient } from './stdio-client.ts';

function drive(client: StdioClient): Driver {
  let id = '';
  const call = (name: string, args: object = {}): Promise<string> =>
    client.call(name, { session_id: id, ...args });
  const saved = (reply: string): string =>
    readFileSync(join(client.folder, 'data/files', found(/(crawl_cache\S+)/, reply)), 'utf8');

  const driver: Driver = {
    open: async (url) =>
      (id = found(/successfully: (\S+)/, await client.call('create_browser_session', { url }))),
    close: () => call('close_browser_session'),
    go: (url) => call('navigate_url', { url }),
    look: async () => {},
    click: (element) => call('click_element', { selector: `#${element}` }),
    type: (element, text) => call('input_text', { selector: `#${element}`, text }),
    evaluate: (script) => call('extract_data', { script }),
    async saveOrders(url) {
      await driver.open(url);
      await driver.type('User', LOGIN.User);
      await call('input_text', { selector: '#Password', text: LOGIN.Password, submit: true });
      return saved(await call('extract_data', { table: 'table', next: '#Next' }));
    },
    saveDocs: async (urls) =>
      saved(await client.call('crawl_page', { url: urls[0], max_pages: urls.length })),
  };
  return driver;
}

export const toolbus: BrowserContender = {
  name: 'toolbus',
  isPeer: false,
  start({ folder, chromium, siteHost }) {
    const config = {
      toolGroups: { whitelist: [] },
      browser: { allowHosts: [siteHost], executable: chromium },
    };
    writeFileSync(join(folder, 'toolbus.json'), JSON.stringify(config));
    const client = new StdioClient([TOOLBUS, 'serve', '--stdio', '--data-dir', 'data'], folder);
    return { client, driver: drive(client) };
  },
};
