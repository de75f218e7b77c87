import { expect, test } from 'vitest';
import { startGateway } from '../support/gateway.ts';
import { manyServers } from './fixtures/many-tools.ts';
import { sampler } from './sampler.ts';
import {
  accessibilityFaults,
  openTab,
  pickTool,
  press,
  sees,
  signIn,
  useChromium,
  visit,
} from './support.ts';

useChromium();

const PAGES = ['Overview', 'Servers', 'Tools', 'Access', 'Activity', 'Accounts', 'Files', 'Connect'];

const dialogs = {
  Servers: ['Add a server', 'Import'],
  Access: ['Create a key', 'New profile'],
  Activity: [/sampler_fail/],
};

test.each([
  ['light', 1280],
  ['dark', 375],
])('axe finds nothing serious on any page or dialog, in %s at %i px', async (colorScheme, width) => {
  const gateway = await startGateway({
    servers: [{ ...sampler, personalSecrets: [{ name: 'TOKEN', optional: true }] }],
  });
  await gateway.api('POST', '/servers', { name: 'broken', command: 'sh', args: ['-c', 'echo no >&2'] });
  const options = { colorScheme, viewport: { width, height: 800 } };
  const faults: string[] = [];
  async function check(page, where) {
    faults.push(...(await accessibilityFaults(page)).map((fault) => `${where}: ${fault}`));
  }

  await check(await openTab(gateway.url, options), 'Sign in');
  const page = await signIn(gateway, gateway.key, options);
  await visit(page, 'Tools');
  await pickTool(page, 'sampler_fail');
  await press(page, 'Run');
  await sees(page, 'It broke.');
  await check(page, 'Result');
  for (const title of PAGES) {
    await visit(page, title);
    await check(page, title);
    for (const name of dialogs[title] ?? []) {
      await press(page, name);
      await check(page, `${title} dialog ${dialogs[title].indexOf(name)}`);
      await page.keyboard.press('Escape');
    }
  }
  expect(faults).toEqual([]);
});

test('the keyboard reaches a dialog, and the focus comes back from it', async () => {
  const page = await signIn(await startGateway());
  const focused = () =>
    page.evaluate('(document.activeElement.labels?.[0] ?? document.activeElement).innerText');
  async function tabTo(text) {
    for (let presses = 0; presses < 30 && (await focused()).trim() !== text; presses++)
      await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
  }
  await tabTo('Servers');
  await sees(page, 'No servers yet');
  await tabTo('Add a server');
  await expect.poll(focused).toBe('Name');
  await page.keyboard.press('Escape');
  await expect.poll(focused).toMatch(/^\s*Add a server$/);
});

test('with 100 servers and 5,000 tools, pages draw little and search asks the gateway nothing', async () => {
  const gateway = await startGateway({ servers: await manyServers(100, 50) });
  const page = await signIn(gateway);
  const ready = { Overview: '100 sources connected', Servers: '100 servers', Tools: '5,000 tools' };
  const milliseconds = {};
  for (const title of PAGES) {
    // From nothing: a load of the document, its scripts and its data.
    await page.goto('about:blank');
    await page.goto(`${gateway.url}/#/${title.toLowerCase()}`);
    const isReady = `document.querySelector('h1') && !document.querySelector('.loading') &&
      document.body.textContent.includes('${ready[title] ?? title}')`;
    milliseconds[title] = Math.round(
      await page.evaluate(`new Promise(function poll(resolve) {
        requestAnimationFrame(() => (${isReady}) ? setTimeout(() => resolve(performance.now())) : poll(resolve));
      })`),
    );
    expect(await page.locator('*').count()).toBeLessThan(3000);
  }

  await visit(page, 'Tools');
  await page.context().setOffline(true);
  await page.evaluate(`window.slowest = 0;
    addEventListener('keydown', ({ timeStamp }) =>
      requestAnimationFrame(() => setTimeout(() => (slowest = Math.max(slowest, performance.now() - timeStamp)))))`);
  await page.getByLabel('Search tools').pressSequentially('customer crm42_lookup_7', { delay: 50 });
  await sees(page, /^1 of 5,000 tools/);
  // Reported and not asserted, as test machines are shared.
  console.info('Milliseconds:', { ...milliseconds, slowestKey: Math.round(await page.evaluate('slowest')) });
});
