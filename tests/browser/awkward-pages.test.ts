import { expect, test } from 'vitest';
import { textOf } from '../support/clients.ts';
import { savedPath, startBrowsing } from './support.ts';

test('a field refuses what it would lose, and keeps its value', async () => {
  const fields = [
    ['type=date', '2020-01-02', '01/02/2020', 'YYYY-MM-DD'],
    ['type=time', '15:00', '3pm', 'HH:MM'],
    ['type=datetime-local', '2020-01-02T15:00', '2020-01-02', 'YYYY-MM-DDTHH:MM'],
    ['type=month', '2020-01', 'May', 'YYYY-MM'],
    ['type=week', '2020-W05', '5', 'YYYY-Www'],
    ['type=number', '1.5', '0x10', 'a number'],
    ['type=color', '#00ff00', 'greenish', '#rrggbb'],
    ['type=range max=10 step=2', '4', '5', 'from 0 to 10 in steps of 2'],
    ['maxlength=3', 'abc', 'abcd', 'at most 3'],
    ['type=text', 'one', 'one\ntwo', 'one line'],
  ];
  const { open } = await startBrowsing({
    '/': `${fields.map(([attributes], n) => `<input id=f${n} ${attributes}>`).join('')}<div contenteditable id=editor></div>
      <select id=one><option>a<option>b<option disabled>c</select><select id=many multiple><option>x<option>y<option>z</select>`,
  });
  const page = await open();
  const type = (selector, text) => page.call('input_text', { selector, text });
  for (const [n, [, good, bad, format]] of fields.entries()) {
    await type(`#f${n}`, good);
    expect(await page.fails('input_text', { selector: `#f${n}`, text: bad })).toContain(format);
  }
  expect(await page.extract({ selectors: ['input'] })).toEqual({ input: fields.map(([, good]) => good) });

  expect(await page.fails('input_text', { selector: '#one', text: 'c' })).toContain('option is disabled');
  expect(await page.fails('input_text', { selector: '#one', text: 'a\nb' })).toContain('only one');
  await type('#many', 'x\nz');
  expect(await page.extract({ selectors: ['#many'] })).toEqual({ '#many': ['x, z'] });
  await type('#many', '');
  expect(await page.extract('many.selectedOptions.length')).toBe(0);

  await type([...page.created.matchAll(/textbox \[(\w+)\]/g)].at(-1)?.[1], 'draft');
  expect(await page.extract('editor.textContent')).toBe('draft');
  for (const key of ['ctrl+a', 'del', '+', 'shift++']) await page.call('press_key', { key });
  expect(await page.extract('editor.textContent')).toBe('++');
});

test('tables, growing lists and scripts give what a reader would expect', async () => {
  const body =
    '<tr><th colspan=2>Fruit<tr><td><input value=3> kg<td><select><option>a<option selected>b</select>';
  const { open } = await startBrowsing({
    '/': `<h1>T</h1><table id=a><thead><tr><th>A<th>B<tbody>${body}</table><table id=b><tr><th>A<th>B${body}</table>
      <ul><li>0</ul><button onclick="const ul = document.querySelector('ul'), n = ul.children.length;
        ul.innerHTML += '<li>' + n; if (n === 3) this.remove()">More</button>`,
  });
  const page = await open();
  for (const table of ['#a', '#b'])
    expect(await page.extract({ table })).toEqual([
      { A: 'Fruit', B: 'Fruit' },
      { A: '3 kg', B: 'b' },
    ]);

  expect(await page.extract({ selectors: ['h1', 'li'], next: 'button' })).toEqual({
    h1: ['T'],
    li: ['0', '1', '2', '3'],
  });
  await page.go('/');
  const items = `[...document.querySelectorAll('li')].map((li) => +li.innerText)`;
  expect(await page.extract({ script: items, next: 'button', max_pages: 3 })).toEqual([0, 1, 2]);

  for (const script of [
    'const a = await Promise.resolve(1); a + 1',
    'const a = await (1)\na + 1; // two',
    'try { await Promise.reject(2) } catch (a) { if (a) a; else 0 }',
  ])
    expect(await page.extract(script), script).toBe(2);
  for (const script of ['throw { code: 5 }', 'Promise.reject({ code: 5 })'])
    expect(await page.fails('extract_data', { script })).toBe('Script execution failed: It threw {"code":5}');
});

test('a page too tall for one picture is cut, and the reply says so', async () => {
  const page = await (
    await startBrowsing({ '/': '<body style="margin:0"><div style="height:70000px;width:200px">top</div>' })
  ).open();
  for (const args of [{ full: true }, { selector: 'div' }]) {
    const reply = await page.raw('take_screenshot', args);
    expect(textOf(reply)).toMatch(/cut to the first \d+ × 65000 of \d+ × 70000/);
    expect(reply.content.find(({ type }) => type === 'image').data).toMatch(/^\/9j\//);
  }
});

test("a password is masked in the page's words, and not in Toolbus's own", async () => {
  const { open, call } = await startBrowsing({
    '/': '<input type=password><p>admin password element</p><a href=/file>get</a>',
    '/file': ({ response }) =>
      void response
        .writeHead(200, { 'content-disposition': 'attachment; filename=password.txt' })
        .end('saved'),
  });
  const page = await open();
  for (const text of ['admin', 'password', 'element'])
    await page.call('input_text', { selector: 'input', text });

  const extracted = await page.call('extract_data', { selectors: ['p'] });
  expect(extracted).toContain('"•••••••• •••••••• ••••••••"');
  expect(extracted).toContain('A password in the data');
  const path = savedPath(await page.click('a'));
  expect(path).toMatch(/^crawl_cache\/admin\/(?!password)/);
  expect(await call('read_saved_file', { path })).toContain('saved');
  expect(await page.fails('click_element', { selector: 'e999' })).toContain('its element is not');
  expect(
    await page.fails('extract_data', { script: 'throw new Error(document.body.innerText)' }),
  ).not.toContain('admin');
});

test('a crawl follows a meta refresh as it does a redirect', async () => {
  const refresh = (content) => `<meta http-equiv=Refresh content="${content}">`;
  const { call, fails, file, site } = await startBrowsing({
    '/': refresh("0; URL='home'"),
    '/home': `${refresh('900;url=/gone')}<h1>Home</h1><a href=/again>again</a>`,
    '/again': refresh('3;url=/home'),
    '/ping': refresh('0;url=/pong'),
    '/pong': refresh('0;url=/ping'),
  });
  expect(file(await call('crawl_page', { url: site.url, depth: 1 }))).toMatchObject({
    pages: [{ url: `${site.url}/home`, rendered: false, markdown: expect.stringContaining('Home') }],
    skipped: [{ reason: expect.stringContaining('listed already') }],
  });
  expect(await fails('crawl_page', { url: `${site.url}/ping` })).toContain('redirects more than 10 times');
});
