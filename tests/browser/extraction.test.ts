import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { textOf } from '../support/clients.ts';
import { buses } from '../support/gateway.ts';
import { filesystemServer } from '../support/npm-servers.ts';
import { savedPath, startBrowsing, userOf } from './support.ts';

const STRICT = ({ response }) => {
  response.setHeader('content-security-policy', "default-src 'none'");
  return '<title>T</title><p>one</p>';
};

test('a script may be an expression, a function, statements or a body, and keeps every digit', async () => {
  const { open, fileText } = await startBrowsing({ '/': STRICT });
  const page = await open();
  const scripts = [
    'document.title',
    'document.title; // the title',
    '() => document.title',
    'async function () { return document.title };',
    'const { title } = document;\nreturn title',
    'const { title } = document; title',
    'function read() { return document.title }\nread()',
    'await new Promise((resolve) => setTimeout(resolve, 5)); return document.title',
    'await Promise.resolve(document.title)',
  ];
  for (const script of scripts) expect(await page.extract(script), script).toBe('T');
  expect(
    await page.extract('{ a: new Set([1]), b: new Map([["k", document.querySelectorAll("p")]]) }'),
  ).toEqual({ a: [1], b: { k: ['<p>one</p>'] } });

  const reply = await page.call('extract_data', { script: `'{ "id": 12345678901234567890, "x": [1.10] }'` });
  expect(reply).toContain('**Data size:** 38 bytes');
  expect(fileText(reply)).toContain(
    '  "extracted_data": {\n    "id": 12345678901234567890,\n    "x": [\n      1.10\n    ]\n  },',
  );
  expect(await page.call('extract_data', { script: '[2n ** 64n]' })).toContain('[18446744073709551616]');
  expect(await page.call('extract_data', { script: 'const a = 1;' })).toContain('returned nothing');
  expect(await page.fails('extract_data', { script: 'nope()' })).toBe(
    'Script execution failed: ReferenceError: nope is not defined',
  );
  expect(await page.fails('extract_data', { script: 'return (' })).toMatch(
    /^Script execution failed: SyntaxError/,
  );
});

test('a script that never ends is stopped, and its session goes on', async () => {
  const { open, client, site } = await startBrowsing({ '/': '<title>T</title>' });
  const page = await open();
  await page.extract('window.kept = 7');
  for (const script of ['while (true) {}', 'new Promise(() => {})', 'for (;;) await 0']) {
    expect(await page.fails('extract_data', { script, seconds: 0.5 })).toBe(
      'Script execution failed: It did not finish in 0.5 s, and was stopped.',
    );
    expect(await page.extract('kept')).toBe(7);
  }

  const cancel = new AbortController();
  const script = `const r = new XMLHttpRequest(); r.open('GET', '/began', false); r.send(); while (true) {}`;
  const args = { session_id: page.id, script, seconds: 300 };
  const running = client.callTool({ name: 'extract_data', arguments: args }, undefined, {
    signal: cancel.signal,
  });
  await expect.poll(() => site.hits).toContain('/began');
  cancel.abort();
  await expect(running).rejects.toThrow(/abort/i);
  expect(await page.extract('kept')).toBe(7);
});

test('merged cells land in their columns, and a "next" link is followed to the end', async () => {
  const { open } = await startBrowsing({
    '/': `<table><tr><th rowspan=2>City<th colspan=2>Sales<tr><th>Q1<th>Q2
      <tr><td rowspan=2>Seoul<td>1<td>a|b<tr><td colspan=2>none<tr><td>Oslo<td>3</table>`,
    '/list': ({ url }) => {
      const n = Number(url.searchParams.get('n'));
      const next =
        n === 3 ? '<a class="next disabled" href=#>Next</a>' : `<a class=next href="?n=${n + 1}">Next</a>`;
      return `<table><tr><th>N<th>N<tr><td>${n}<td>x</table>${next}<a id=self href="?n=${n}">Self</a><a id=bad href=/none>Bad</a>`;
    },
  });
  const page = await open();
  expect(await page.extract({ table: 'table' })).toEqual([
    { City: 'Seoul', 'Sales / Q1': '1', 'Sales / Q2': 'a|b' },
    { City: 'Seoul', 'Sales / Q1': 'none', 'Sales / Q2': 'none' },
    { City: 'Oslo', 'Sales / Q1': '3', 'Sales / Q2': '' },
  ]);
  expect(await page.call('read_page')).toContain(
    '| Seoul | 1 | a\\|b |\n| Seoul | none | none |\n| Oslo | 3 |  |',
  );

  const fromStart = async (args) => (await page.go('/list?n=1')) && page.extract(args);
  expect(await fromStart({ table: 'table', next: '.next' })).toEqual(
    ['1', '2', '3'].map((N) => ({ N, 'N (2)': 'x' })),
  );
  expect(await fromStart({ selectors: ['td:first-child'], next: '.next', max_pages: 2 })).toEqual({
    'td:first-child': ['1', '2'],
  });
  expect(await fromStart({ script: '[location.search]', next: '#self' })).toEqual(['?n=1']);
  expect(await page.call('extract_data', { table: 'table', next: '#bad' })).toContain(
    'Read 1 page, and stopped because the next page failed: HTTP 404',
  );
});

test('50 extractions at once give 50 files', async () => {
  const { open, file } = await startBrowsing({ '/': '' });
  const page = await open();
  const numbers = Array.from({ length: 50 }, (_, n) => n);
  const replies = await Promise.all(numbers.map((n) => page.call('extract_data', { script: String(n) })));

  expect(replies.map((reply) => file(reply).extracted_data)).toEqual(numbers);
  const seconds = new Set(replies.map((reply) => /_\d{8}_\d{6}_/.exec(reply)?.[0]));
  expect(seconds.size).toBeLessThan(25);
});

test.each(buses)('a 20 MB extraction is saved whole, and only its owner can read it, on %s', async (bus) => {
  const { open, gateway, site, client, fileText, call } = await startBrowsing(
    { '/': '' },
    { bus, replicas: { transport: 2 } },
  );
  const page = await open();
  const script = `Array.from({ length: 100000 }, (_, n) => ({ n, text: '한'.repeat(60) }))`;
  const { content } = await page.raw('extract_data', { script });
  const [path, { uri }] = [savedPath(content[2].text), content.at(-1)];
  const text = fileText(path);
  const data = JSON.parse(text).extracted_data;
  const size = Buffer.byteLength(JSON.stringify(data));
  const download = (key) =>
    fetch(`${gateway.urls.at(-1)}/files/${path}`, { headers: key ? { authorization: `Bearer ${key}` } : {} });

  expect(size).toBeGreaterThan(20_000_000);
  expect(content[1].text).toBe(`📊 **Data size:** ${size} bytes`);
  expect(data.at(-1)).toEqual({ n: 99_999, text: '한'.repeat(60) });
  expect((await (await download(gateway.key)).text()) === text).toBe(true);
  expect((await client.readResource({ uri })).contents[0].text === text).toBe(true);

  let read = '';
  for (let offset = 0, turn = 0; turn < 10; turn++) {
    const blocks = (
      await client.callTool({ name: 'read_saved_file', arguments: { path, offset, length: 100 } })
    ).content;
    read += blocks[1].text;
    offset = Number(/offset: (\d+)/.exec(blocks[2].text)?.[1]);
  }
  expect(read).toBe(text.slice(0, read.length));
  expect(await call('read_saved_file')).toContain(path);

  const key = await gateway.createKey('ben');
  const ben = await userOf(gateway, site.url, { key });
  expect([(await download(key)).status, (await download(undefined)).status]).toEqual([404, 401]);
  await expect(ben.client.readResource({ uri })).rejects.toMatchObject({ code: -32002 });
  for (const tool of ['read_saved_file', 'delete_saved_file'])
    expect(await ben.fails(tool, { path })).toContain('no saved file');
});

test("a filesystem server on ${userFiles} opens the returned path, and nobody else's", async () => {
  const { open, gateway, site, call } = await startBrowsing(
    { '/': '' },
    { servers: [filesystemServer('${userFiles}')] },
  );
  const path = savedPath(await (await open()).call('extract_data', { script: '1' }));
  const ben = await userOf(gateway, site.url, { key: await gateway.createKey('ben') });

  expect(Object.keys(JSON.parse(await call('filesystem_read_text_file', { path })))).toEqual([
    'session_id',
    'script',
    'extracted_data',
    'extraction_timestamp',
    'version',
  ]);
  for (const tried of [path, `../../${path}`, join(gateway.dataDir, 'files', path)])
    expect(await ben.fails('filesystem_read_text_file', { path: tried })).toMatch(
      /denied|ENOENT|does not exist/,
    );
});

test('when only the saving fails, the call succeeds and carries the data', async () => {
  const { open, gateway, file } = await startBrowsing({ '/': '' }, { config: { files: { quotaMiB: 0.01 } } });
  const page = await open();
  const first = await page.call('extract_data', { script: '"kept"' });
  const full = await page.raw('extract_data', { script: '"x".repeat(20000)' });

  expect(full.isError).toBeUndefined();
  expect(full.content[2].text).toMatch(/^⚠️ Failed to save data: .*files\.quotaMiB/);
  expect(textOf(full)).toContain(`"${'x'.repeat(20_000)}"`);
  expect(await page.call('extract_data', { script: '"x".repeat(300000)' })).toContain('cut at 256 KiB');
  expect(file(first).extracted_data).toBe('kept');

  rmSync(join(gateway.dataDir, 'files'), { recursive: true });
  writeFileSync(join(gateway.dataDir, 'files'), '');
  expect(await page.call('extract_data', { script: '[1]' })).toMatch(
    /⚠️ Failed to save data: ENOTDIR.*\n.*\[1\]$/,
  );
});
