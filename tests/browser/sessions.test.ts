import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { processesWith, tempFolder } from '@toolbus/testing';
import { expect, test } from 'vitest';
import { buses } from '../support/gateway.ts';
import { spawnToolbus } from '../support/toolbus.ts';
import { savedPath, startBrowsing, userOf } from './support.ts';

const ROUTES = {
  '/': ({ request }) => `<h1>cookie ${request.headers.cookie}</h1>`,
  '/login': ({ url, response }) => {
    response.setHeader('set-cookie', `user=${url.search.slice(1)}`);
    return '<script>localStorage.user = location.search.slice(1)</script>';
  },
};

/** Chromium's profile is in the temporary folder, whose name so marks its processes. */
async function startMarked(options = {}) {
  const folder = tempFolder();
  const browsing = await startBrowsing(ROUTES, { env: { TMPDIR: folder }, ...options });
  return { ...browsing, folder, chromium: () => processesWith(`--user-data-dir=${folder}`) };
}

test.each(buses)('4 users in parallel share no cookie, page or file, on %s', async (bus) => {
  const { gateway, site } = await startBrowsing(ROUTES, { bus });
  const users = await Promise.all(
    ['ana', 'ben', 'cho', 'dev'].map(async (name) => {
      const user = await userOf(gateway, site.url, { key: await gateway.createKey(name) });
      const page = await user.open(`/login?${name}`);
      return { name, user, page, path: savedPath(await page.call('extract_data', { script: '1' })) };
    }),
  );

  await Promise.all(
    users.map(async ({ name, user, page, path }, index) => {
      const other = users[(index + 1) % users.length];
      expect(await user.call('read_saved_file')).toMatch(new RegExp(`^✅ 1 saved file.*\n${path}`));
      expect(await user.call('list_browser_sessions')).toMatch(new RegExp(`^✅ 1 open session\n${page.id}`));
      expect(await page.go('/')).toContain(`"cookie user=${name}"`);
      expect(await page.extract('localStorage.user')).toBe(name);
      for (const tool of ['snapshot_page', 'close_browser_session'])
        expect(await user.fails(tool, { session_id: other.page.id })).toContain('Session not found');
      expect(await user.fails('read_saved_file', { path: other.path })).toContain('no saved file');
      expect(await page.fails('upload_file', { selector: 'input', path: other.path })).toContain(
        'no saved file',
      );
    }),
  );
  expect((await users[0].user.open()).created).toContain('cookie undefined');
});

test('sessions are capped, idle ones close, and Chromium runs only while it is used', async () => {
  const { gateway, site, open, fails, chromium } = await startMarked({
    browser: { maxSessions: 2, maxSessionsPerUser: 1 },
  });
  const [ben, cho] = await Promise.all(
    ['ben', 'cho'].map(async (name) => userOf(gateway, site.url, { key: await gateway.createKey(name) })),
  );
  expect(chromium()).toEqual([]);

  const page = await open();
  expect(await fails('create_browser_session', { url: site.url })).toContain('browser.maxSessionsPerUser');
  await ben.open();
  expect(await cho.fails('create_browser_session', { url: site.url })).toContain('"browser.maxSessions"');

  gateway.writeConfig({ browser: { allowHosts: [site.host], idleSeconds: 0.5 } });
  await expect.poll(chromium, { interval: 200 }).toEqual([]);
  expect(await page.fails('snapshot_page')).toContain('browser.idleSeconds');
  expect((await cho.open()).created).toContain('HTTP 200');
});

test('a killed Chromium is replaced, and none outlives a killed agent', async () => {
  const { gateway, site, open, chromium, folder } = await startMarked();
  const page = await open();
  const waiting = page.fails('extract_data', { script: 'fetch("/began"); await new Promise(() => {})' });
  await expect.poll(() => site.hits).toContain('/began');

  const helpers = processesWith('--type=');
  const [main] = chromium().filter((pid) => !helpers.includes(pid));
  process.kill(main, 'SIGKILL');
  expect(await waiting).toContain('Chromium stopped');
  expect(await page.fails('snapshot_page')).toMatch(/Chromium stopped.*create_browser_session/);
  expect((await open()).created).toContain('HTTP 200');

  expect(chromium()).not.toEqual([]);
  const leftovers = () => readdirSync(folder).filter((name) => /profile|downloads|artifacts/.test(name));
  expect(leftovers()).not.toEqual([]);
  await gateway.stop('SIGKILL');
  await expect.poll(chromium, { interval: 200 }).toEqual([]);
  await expect.poll(leftovers).toEqual([]);
});

test('with two agents on NATS, each call reaches the agent that holds its session', async () => {
  const { gateway, open, call, chromium } = await startMarked({
    bus: 'nats',
    replicas: { 'browser-agent': 2 },
  });
  await expect.poll(async () => (await gateway.status('browser')).hosts).toHaveLength(2);
  const pages = await Promise.all([0, 1, 2, 3].map((n) => open(`/login?${n}`)));
  const [agent] = gateway.processes['browser-agent'];
  const [, replica] = await agent.printed(/"replica":"(\w+)"/);
  const lost = pages.filter(({ id }) => id.endsWith(replica));
  expect([1, 2, 3]).toContain(lost.length);

  for (let round = 0; round < 5; round++)
    expect(await Promise.all(pages.map((page) => page.extract('localStorage.user')))).toEqual([0, 1, 2, 3]);
  expect(await call('list_browser_sessions')).toContain('4 open sessions');

  expect(await agent.stop()).toBe(0);
  for (const page of pages)
    expect((await page.raw('snapshot_page')).content[0].text).toMatch(
      lost.includes(page) ? /agent has stopped/ : /^✅/,
    );
  await gateway.stop();
  await expect.poll(chromium).toEqual([]);
});

test('agents that do not share a volume say so, until they do', async () => {
  const { gateway, call } = await startBrowsing(ROUTES, { bus: 'nats' });
  const dataDir = tempFolder();
  copyFileSync(join(gateway.dataDir, 'secret'), join(dataDir, 'secret'));
  const stray = spawnToolbus(
    ['serve', '--nats', gateway.nats.url, '--only', 'browser-agent', '--data-dir', dataDir],
    { cwd: gateway.folder },
  );
  const problem = async () => (await gateway.status('browser')).errorMessage;
  await stray.printed(/do not share one volume/);
  await expect.poll(problem).toContain('do not share one volume');
  await expect.poll(() => gateway.status('browser')).toMatchObject({ status: 'failed' });
  expect(await call('list_browser_sessions')).toContain('0 open sessions');

  gateway.writeConfig({ browser: {}, files: { directory: tempFolder() } });
  await expect.poll(problem).toBeUndefined();
  expect((await gateway.status('browser')).hosts).toHaveLength(2);
});
