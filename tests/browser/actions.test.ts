import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { never, redirectTo, savedPath, startBrowsing } from './support.ts';

const slow = async ({ url }) => sleep(Number(url.searchParams.get('ms')), 'ok');
const refOf = (text, name) => new RegExp(String.raw`"${name}" \[(\w+)\]`).exec(text)?.[1];

test('an action waits for its delayed effects, and not for the background', async () => {
  const effects = {
    quick: `fetch('/slow?ms=50').then(show)`,
    slow: `fetch('/slow?ms=800').then(show)`,
    chained: `fetch('/slow?ms=100').then(() => fetch('/slow?ms=100')).then(show)`,
    timer: `setTimeout(show, 300)`,
    long: `setTimeout(show, 1200)`,
    mixed: `fetch('/slow?ms=100').then(() => setTimeout(show, 300))`,
    leave: `setTimeout(() => location.href = '/arrived?ms=200', 250)`,
  };
  const buttons = Object.entries(effects).map(
    ([id, code]) =>
      `<button id=${id} onclick="const show = () => out.textContent = 'effect ${id}'; ${code}">${id}</button>`,
  );
  const { open } = await startBrowsing({
    '/': `${buttons.join('')}<p id=out></p>
      <input oninput="clearTimeout(window.t); t = setTimeout(() => out.textContent = 'found ' + this.value, 400)">
      <input id=keys onkeyup="out.textContent = 'released ' + this.value">
      <button id=hang onclick="fetch('/never')">hang</button>`,
    '/busy': `<button onclick="this.textContent = 'done'">go</button><script>
      (function tick() { setTimeout(tick, 100) })(); setInterval(() => {}, 50);
      new EventSource('/never'); fetch('/never')</script>`,
    '/arrived': async (route) => `<h1>effect leave</h1>${await slow(route)}`,
    '/slow': slow,
    '/never': never,
  });
  const page = await open();

  for (const text of ['cats', 'dogs'])
    expect(await page.call('input_text', { selector: 'input', text })).toContain(`found ${text}`);
  expect(await page.call('input_text', { selector: '#keys', text: 'x' })).toContain('released x');
  expect(await page.click('#hang')).toContain('still busy after 3 s');
  for (const id of Object.keys(effects)) expect(await page.click(`#${id}`)).toContain(`effect ${id}`);

  await page.go('/busy');
  const reply = await page.click('button');
  expect(reply).toContain('"done"');
  expect(reply).not.toContain('still busy');
});

test('selectors and refs reach into frames and shadow DOM', async () => {
  const { open } = await startBrowsing({
    '/': `<div id=host></div><iframe src=/inner></iframe><select><option>Red<option value=g>Green</select><script>
      host.attachShadow({ mode: 'open' }).innerHTML =
        '<button class=deep onclick="this.textContent = \\'shadow clicked\\'">Shadow</button>';
      // Another site, and so another process.
      document.querySelector('iframe').src = location.href.replace('127.0.0.1', 'localhost') + 'inner';</script>`,
    '/inner': `<input id=inner><button class=deep onclick="setTimeout(() => this.textContent = 'got ' + inner.value, 200)">Framed</button>`,
  });
  const page = await open();

  expect(await page.click('#host .deep')).toContain('shadow clicked');
  await page.call('input_text', { selector: '#inner', text: 'typed' });
  expect(await page.click(refOf(page.created, 'Framed'))).toContain('got typed');
  expect(await page.extract({ selectors: ['.deep'] })).toEqual({ '.deep': ['shadow clicked', 'got typed'] });
  expect(await page.extract({ script: 'inner.value', frame: 'iframe' })).toBe('typed');
  expect(await page.call('read_page')).toMatch(/shadow clicked[^]*got typed/);
  expect(await page.call('input_text', { selector: 'select', text: 'Green' })).toContain(
    'option "Green" [selected]',
  );
});

test('dialogs are reported and answerable, also one that opens after the reply', async () => {
  const { open } = await startBrowsing({
    '/': `<button id=soon onclick="setTimeout(() => out.textContent = 'soon ' + confirm('Delete?'), 300)">a</button>
      <button id=late onclick="setTimeout(() => out.textContent = 'late ' + confirm('Still there?'), 2500)">b</button>
      <button id=ask onclick="alert('Hi'); out.textContent = 'name ' + prompt('Name?')">c</button><p id=out></p>`,
  });
  const page = await open();

  expect(await page.click('#soon')).toContain('A confirm dialog is open: "Delete?"');
  expect(await page.fails('click_element', { selector: '#ask' })).toContain('handle_dialog');
  expect(await page.call('handle_dialog', { accept: true })).toContain('soon true');

  expect(await page.click('#ask')).toMatch(/An alert said: "Hi"[^]*prompt dialog is open/);
  expect(await page.call('handle_dialog', { accept: true, text: 'Ana' })).toContain('name Ana');

  await page.click('#late');
  await expect
    .poll(async () => (await page.raw('snapshot_page')).content[0].text)
    .toContain('"Still there?"');
  expect(await page.call('handle_dialog', { accept: false })).toContain('late false');
  expect(await page.fails('handle_dialog', { accept: true })).toBe('No dialog is open.');
});

test('a stale ref, a covered button and a wrong selector are errors, and click nothing', async () => {
  const { open, site } = await startBrowsing({
    '/': `<button onclick="this.remove()">Once</button><button hidden id=hidden>x</button>
      <div style="position: relative"><button id=under onclick="fetch('/clicked')">Under</button>
      <div id=banner style="position: absolute; inset: 0">Cookies</div></div>`,
  });
  const page = await open();
  const fails = (selector) => page.fails('click_element', { selector });
  const [once, under] = ['Once', 'Under'].map((name) => refOf(page.created, name));

  await page.click(once);
  expect(await fails(once)).toContain('is stale');
  expect(await fails('#under')).toMatch(/covered by <div id="banner"/);
  expect(await fails('#hidden')).toContain('is hidden');
  expect(await fails('#none')).toContain('No element matches "#none"');
  expect(await fails('a[')).toMatch(/parsing css selector/);
  await page.go('/');
  expect(await fails(under)).toContain('is stale');
  expect(site.hits).not.toContain('/clicked');
});

test("a page's own endless loop is stopped, and the page can be used again", async () => {
  const { open } = await startBrowsing({ '/': '<button onclick="for (;;);">Hang</button>' });
  const page = await open();
  expect(await page.fails('click_element', { selector: 'button' })).toContain('The page did not answer');
  expect(await page.call('snapshot_page')).toContain('button "Hang"');
});

test('a password appears in no reply, snapshot, file or log', async () => {
  const password = 'c0rrect "horse" & ß';
  const { open, gateway, site, call, fileText } = await startBrowsing({
    '/': `<form action=/in><table><tr><td><label id=label>Password <input type=password name=p id=p></label></table>
      <input type=password value=prefilled-secret><button id=send>Send</button></form>
      <button id=show onclick="p.type = 'text'; alert(p.value)">Show</button>`,
    '/in': '<h1>Welcome</h1>',
  });
  const page = await open();
  const byRef = { selector: refOf(page.created, 'Password'), text: 'first-horse' };
  expect(await page.call('input_text', byRef)).not.toContain('horse');
  const replies = [
    page.created,
    await page.call('input_text', { selector: '#label', text: password }),
    await page.click('#show'),
    await page.call('snapshot_page'),
    await page.fails('extract_data', { script: 'throw new Error(p.value)' }),
    await page.call('extract_data', { script: '[p.value]' }),
    await page.click('#send'),
    await page.call('manage_tabs'),
    await call('list_browser_sessions'),
  ];

  expect(replies[1]).toContain("📝 **Text:** '••••••••'");
  expect(replies[5]).toContain('A password in the data was replaced');
  expect(new URL(site.hits.at(-1), site.url).searchParams.get('p')).toBe(password);
  expect([...replies, fileText(replies[5]), gateway.logs].join('\n')).not.toMatch(/c0rrect|horse|prefilled/);
});

test('a Result tells of statuses, popups and downloads, and a download can be uploaded', async () => {
  const { open, fileText } = await startBrowsing({
    '/': `<a id=pop target=_blank href=/popup>Pop</a><a id=file href=/report>File</a><a id=gone href=/moved>Gone</a>
      <a id=blob download=made.txt href="data:text/plain,made here">Made</a>
      <input type=file hidden id=input onchange="this.files[0].text().then((text) => out.textContent = 'got ' + text)">
      <button onclick="input.click()">Choose</button><p id=out></p>`,
    '/popup': '<title>Popup</title><button onclick="window.close()">Close</button>',
    '/moved': redirectTo('/nowhere'),
    '/report': ({ response }) =>
      void response
        .writeHead(200, { 'content-disposition': 'attachment; filename="../q1 report.csv"' })
        .end('a,b'),
  });
  const page = await open();

  expect(await page.click('#pop')).toMatch(/A popup opened as tab 2.*\/popup/);
  // Behind the popup, these frames would take 20 s.
  const frames = 'for (let n = 0; n < 20; n++) await new Promise(requestAnimationFrame); return true';
  expect(await page.extract({ script: frames, seconds: 10 })).toBe(true);
  expect(await page.call('manage_tabs', { action: 'select', tab: 2 })).toContain('Now on "Popup"');
  expect(await page.click('button')).toContain('The tab closed');

  const downloaded = await page.click('#file');
  expect(fileText(downloaded)).toBe('a,b');
  expect(fileText(await page.click('#blob'))).toBe('made here');
  expect(fileText(await page.go('/report'))).toBe('a,b');
  await page.call('upload_file', { selector: 'button', path: savedPath(downloaded) });
  await page.call('wait_for', { text: 'got a,b' });
  expect(await page.fails('upload_file', { selector: '#input', path: '../toolbus.json' })).toContain(
    'no saved file',
  );

  expect(await page.click('#gone')).toMatch(/HTTP 404.*\/nowhere/);
  expect(await page.call('manage_tabs', { action: 'back' })).toContain('link "Gone"');
  expect(await page.fails('wait_for', { text: 'Gone', gone: true, seconds: 0.1 })).toContain('still shown');
});
