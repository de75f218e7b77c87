import { expect, onTestFinished, test } from 'vitest';
import { add, call } from '../servers/support.ts';
import { launchChromium } from '../support/chromium.ts';
import { toolNames } from '../support/clients.ts';
import { signIn, startWithOAuth, tokenServer } from './support.ts';

test("the link's page connects the user at the browser, and nobody else", async () => {
  const { gateway, server } = await startWithOAuth();
  const [alice, mallory] = await Promise.all(['alice', 'mallory'].map((name) => signIn(gateway, name)));
  await add(
    gateway,
    tokenServer('notes', 'exits', { personalSecrets: [{ name: 'TOKEN', description: '<b>Yours</b>' }] }),
  );
  await expect.poll(() => toolNames(alice.client)).toContain('notes_toolbus_connect');

  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.context().addCookies([{ name: 'account', value: 'alice', url: server.issuer }]);
  const notice = () => expect.poll(() => page.getByRole('status').textContent());
  async function giveKey(key) {
    await page.getByLabel('Your Toolbus key').fill(key);
    await page.getByRole('button', { name: 'Continue' }).click();
  }

  await page.goto((await mallory.api('POST', '/credentials/crm/login', {})).body.url);
  await giveKey('mistyped');
  await notice().toContain('not known');
  await giveKey(alice.key);
  await notice().toContain('Another user started this login');
  await page.getByRole('button', { name: 'Sign out' }).click();

  // The link that Mallory was given, passed on.
  await page.goto(/http\S+/.exec(await call(mallory.client, 'crm_whoami'))?.[0] ?? '');
  await giveKey(alice.key);
  await page.getByRole('button', { name: 'Log in' }).click();
  await page.getByText('Connected to crm').waitFor();
  expect(page.url()).toBe(`${gateway.url}/connect`);
  expect(await call(alice.client, 'crm_whoami')).toBe('alice');
  expect((await mallory.stateOf('crm')).login.own).toBe('none');

  await page.goto(`${gateway.url}/connect?server=notes`);
  await page.getByText('<b>Yours</b>').waitFor();
  await page.getByLabel('TOKEN').fill('of-alice');
  await page.getByRole('button', { name: 'Save' }).click();
  await notice().toBe('Saved.');
  expect(await toolNames(alice.client)).toContain('notes_digest');
});
