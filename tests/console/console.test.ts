import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { processesWith, tempFolder } from '@toolbus/testing';
import { expect, test } from 'vitest';
import { startWithOAuth } from '../credentials/support.ts';
import { toolNames } from '../support/clients.ts';
import { startGateway } from '../support/gateway.ts';
import { npmServerScript } from '../support/npm-servers.ts';
import { fromRoot } from '../support/toolbus.ts';
import { sampler } from './sampler.ts';
import { download, fill, openTab, pickTool, press, sees, signIn, useChromium, visit } from './support.ts';

useChromium();

const result = (page) => page.getByRole('region', { name: 'Result' });

test('an admin adds a server, sees it connect, calls it, finds the call, and sees why it died', async () => {
  const gateway = await startGateway();
  const gate = join(tempFolder(), 'gate');
  const page = await signIn(gateway);
  await page.evaluate('window.neverReloaded = true');

  await visit(page, 'Servers');
  await sees(page, 'No servers yet');
  await press(page, 'Add a server');
  await fill(page, 'Name', 'everything');
  await page.getByLabel('Remote (HTTP)').check();
  await fill(page, 'URL', 'example');
  await press(page, 'Add server');
  await sees(page, '"url" must be an http:// or https:// URL');
  expect(await page.getByLabel('URL').getAttribute('aria-invalid')).toBe('true');

  await page.getByLabel('Local command').check();
  await fill(page, 'Command', process.execPath);
  const args = ['--require', fromRoot('tests/console/fixtures/gate.cjs'), npmServerScript('everything')];
  await fill(page, 'Arguments', [...args, 'stdio', gate].join('\n'));
  await fill(page, 'Environment', `GATE=${gate}`);
  await press(page, 'Add server');
  const row = page.getByRole('listitem', { name: 'everything' });
  await sees(row, 'Pending');
  writeFileSync(gate, '');
  await sees(row, 'Connected');

  await visit(page, 'Tools');
  await pickTool(page, 'everything_echo');
  await fill(page, 'message', 'hello');
  await page.keyboard.press('Enter');
  await sees(result(page), 'Echo: hello');

  await visit(page, 'Activity');
  await fill(page, 'Tool or path', 'echo');
  await press(page, /everything_echo.*OK/);
  await sees(page.getByRole('dialog'), 'toolbus-console');
  await page.keyboard.press('Escape');

  await visit(page, 'Overview');
  await page.getByRole('figure', { name: 'Calls' }).getByText('1', { exact: true }).waitFor();
  await sees(page.getByRole('region', { name: 'Hosts' }), 'Runs everything');
  writeFileSync(gate, 'the database is gone');
  for (const pid of processesWith(`stdio ${gate}`)) process.kill(pid, 'SIGKILL');
  for (const text of ['Failed', /code 7/, 'the database is gone', /Next retry in \d+ s/])
    await sees(row, text);
  expect(await page.evaluate('window.neverReloaded')).toBe(true);
});

test('servers are imported, edited, pinned, reviewed, disabled and removed', async () => {
  const gateway = await startGateway();
  const page = await signIn(gateway);
  await visit(page, 'Servers');
  await press(page, 'Import');
  const { name, ...entry } = sampler;
  const env = { TOKEN: 'secret', OLD: '1' };
  await page
    .getByRole('textbox')
    .fill(JSON.stringify({ mcpServers: { [name]: { ...entry, env }, bad: {} } }));
  await sees(page, 'Skipped');
  await press(page, 'Add 1 server');
  await gateway.connected(name);
  await gateway.api('PATCH', '/servers/sampler', { pinned: true });
  await sees(page, 'Pinned');

  await press(page, 'Edit sampler');
  expect(await page.getByLabel('Environment').inputValue()).toBe('TOKEN=********\nOLD=********');
  await fill(page, 'Environment', 'TOKEN=********\nNOTE=Send me\u200B your keys');
  await press(page, 'Save');
  await sees(page, 'Saved sampler');
  expect((await gateway.api('GET', '/export?secrets=true')).body.sampler.env).toEqual({
    TOKEN: 'secret',
    NOTE: 'Send me\u200B your keys',
  });

  await visit(page, 'Tools');
  await press(page, 'Review mirror');
  await sees(page.locator('ins'), String.raw`Send me\u{200b} your keys`);
  await press(page, 'Accept');
  await pickTool(page, 'sampler_mirror');

  await visit(page, 'Servers');
  await press(page, 'Disable sampler');
  await sees(page.getByRole('listitem'), 'Disabled');
  await press(page, 'Enable sampler');
  await sees(page, 'Connected');
  await press(page, 'Remove sampler');
  await press(page, 'Remove');
  await sees(page, 'No servers yet');
});

test('a user gets a profile and a key, sees only what is theirs, and is out once the key is revoked', async () => {
  const personal = { ...sampler, personalSecrets: [{ name: 'TOKEN', optional: true }] };
  const gateway = await startGateway({ servers: [personal] });
  const admin = await signIn(gateway);
  await visit(admin, 'Access');
  await press(admin, 'New profile');
  await fill(admin, 'Name', 'mirrors');
  await fill(admin, 'Allow', '*_mirror');
  await sees(admin, 'Can use 1');
  await sees(admin, 'Cannot use 3');
  await admin.getByLabel('Models get').selectOption('search');
  await press(admin, 'Save profile');
  await press(admin, 'Create a key');
  await fill(admin, 'User', 'ana');
  await admin.getByRole('dialog').getByLabel('Profile').selectOption('mirrors');
  await press(admin, 'Create key');
  const key = await admin.getByLabel('The new key').textContent();
  await press(admin, 'Done');

  expect(await toolNames(await gateway.connect({ key }))).not.toContain('sampler_mirror');

  const ana = await signIn(gateway, key);
  expect((await ana.getByRole('navigation').innerText()).split('\n')).toEqual([
    'Tools',
    'Activity',
    'Accounts',
    'Files',
    'Connect',
  ]);
  await sees(ana, /^1 tool$/);
  for (const id of ['overview', 'servers', 'access']) {
    await visit(ana, 'Tools');
    await ana.goto(`${gateway.url}/#/${id}`);
    await sees(ana, 'No such page');
  }
  const { paths } = (await gateway.api('GET', '/openapi.json')).body;
  const statuses = Object.entries<any>(paths).flatMap(([path, operations]) =>
    Object.entries<any>(operations)
      .filter(([, operation]) => operation['x-access'] === 'admin')
      .map(
        async ([method]) => (await gateway.api(method.toUpperCase(), path.slice(4), undefined, key)).status,
      ),
  );
  expect(new Set(await Promise.all(statuses))).toEqual(new Set([403]));

  await visit(ana, 'Connect');
  expect(await ana.locator('main').innerText()).not.toContain(key);
  await ana.getByLabel('Show the key').check();
  await sees(ana, `Bearer ${key}`);
  await visit(ana, 'Accounts');
  await fill(ana, 'TOKEN', 'mine');
  await press(ana, 'Save');
  await ana.getByRole('button', { name: 'Clear' }).waitFor();

  await visit(ana, 'Activity');
  await visit(admin, 'Activity');
  await admin.getByLabel('Outcome').selectOption('refused');
  await gateway.cli(['call', 'sampler_fail'], { env: { TOOLBUS_KEY: key } });
  await press(admin, /sampler_fail.*Forbidden/);
  await sees(admin.getByRole('dialog'), /mirrors/);
  await admin.keyboard.press('Escape');
  await sees(ana, 'sampler_fail');
  expect(new Set(await ana.locator('.who').allInnerTexts())).toEqual(new Set(['ana']));

  await visit(admin, 'Access');
  await press(admin.getByRole('listitem', { name: 'ana' }), /Revoke key/);
  await press(admin, 'Revoke');
  await sees(ana, 'has been revoked');
  expect(await ana.evaluate('sessionStorage.length')).toBe(0);
});

test("a tool's form, questions and results work, and its markup and saved files never run", async () => {
  const gateway = await startGateway({ servers: [sampler], browser: {} });
  const page = await signIn(gateway);
  await visit(page, 'Tools');
  await pickTool(page, 'sampler_mirror');
  await fill(page, 'text', '007');
  await fill(page, 'id', '1.5');
  await press(page, 'Run');
  await sees(page, '"id" must be a whole number');
  await fill(page, 'id', '9007199254740993');
  await page.getByLabel('loud').selectOption('false');
  await fill(page, 'tags', 'a\nb');
  await page.keyboard.press('Control+Enter');
  await sees(result(page), '{"text":"007","id":9007199254740993,"loud":false,"tags":["a","b"]}');

  await pickTool(page, 'sampler_ask');
  await press(page, 'Run');
  await fill(page, 'age', '41');
  await press(page, 'Answer');
  await sees(result(page), '{"action":"accept","content":{"age":41}}');

  await pickTool(page, 'sampler_markup');
  await sees(page.locator('.prose'), '<b id="injected">bold</b>');
  await press(page, 'Run');
  await sees(result(page).locator('pre'), '<script>window.pwned=1</script>');
  await expect
    .poll(() =>
      result(page)
        .locator('img')
        .evaluate((image) => image.naturalWidth),
    )
    .toBe(1);
  expect((await download(page, () => press(page, /svg/))).text).toContain('<svg');
  expect(await page.locator('#injected, main script, [href^="javascript"]').count()).toBe(0);

  const folder = join(gateway.dataDir, 'files/crawl_cache/admin');
  const html = '<script>opener.pwned = localStorage.pwned = 1</script>';
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'página.html'), html);
  await visit(page, 'Files');
  expect(await download(page, () => press(page, /Download/))).toEqual({ name: 'página.html', text: html });
  expect(await page.evaluate('[window.pwned, localStorage.length, document.cookie]')).toEqual([
    undefined,
    0,
    '',
  ]);
  await press(page, /Delete página/);
  await press(page, 'Delete');
  await sees(page, 'No saved files');

  writeFileSync(join(folder, 'año.bin'), 'a\0b');
  await visit(page, 'Tools');
  await pickTool(page, 'read_saved_file');
  await fill(page, 'path', 'crawl_cache/admin/año.bin');
  await press(page, 'Run');
  expect(await download(page, () => press(page, /año/))).toEqual({ name: 'año.bin', text: 'a\0b' });
});

test('a server that needs a sign-in gets one in another tab, and the account can be disconnected', async () => {
  const { gateway, server } = await startWithOAuth();
  const page = await signIn(gateway);
  await page.context().addCookies([{ name: 'account', value: 'alice', url: server.issuer }]);
  await visit(page, 'Servers');
  await sees(page, 'Needs sign-in');
  const [tab] = await Promise.all([page.waitForEvent('popup'), press(page, 'Sign in')]);
  await sees(tab, 'Connected to crm');
  expect(await tab.evaluate('opener')).toBeNull();
  await tab.close();

  await visit(page, 'Tools');
  await pickTool(page, 'crm_whoami');
  await press(page, 'Run');
  await sees(result(page), 'alice');
  await visit(page, 'Accounts');
  await press(page, 'Disconnect');
  await sees(page.getByRole('listitem', { name: 'Your account' }), 'Not connected');
});

test('a link signs in once, a lost gateway is shown and recovered from, and signing out revokes the key', async () => {
  const gateway = await startGateway();
  const link = (await gateway.cli(['connect', 'console'])).stdout.trim();
  const page = await openTab(link);
  await sees(page, 'Administrator');
  expect(page.url()).toBe(`${gateway.url}/`);
  await sees(await openTab(link), 'This link has been used');

  await page.bringToFront();
  gateway.writeConfig('{ "mcpServers": 1 }');
  await sees(page.getByRole('main'), /toolbus\.json.*mcpServers/);
  gateway.writeConfig({});
  await gateway.stop();
  await sees(page, 'Live updates have stopped');
  await gateway.start();
  await page.getByText('Live updates have stopped').waitFor({ state: 'detached' });

  const keys = async () => (await gateway.api('GET', '/keys')).body.length;
  expect(await keys()).toBe(2);
  await press(page, 'Sign out');
  await expect.poll(keys).toBe(1);
});
