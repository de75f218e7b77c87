import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { never, redirectTo, startBrowsing, startSite } from './support.ts';

const links = (...targets) => targets.map((target) => `<a href="${target}">link</a>`).join('');

const send =
  (type, body, headers = {}) =>
  ({ response }) =>
    void response.writeHead(200, { 'content-type': type, ...headers }).end(body);

test.each([false, true])(
  'a limit of 10 on a site with cycles fetches exactly 10 (render: %s)',
  async (render) => {
    const { site, client, file } = await startBrowsing({
      '/robots.txt': send('text/plain', ''),
      '*': ({ url }) => {
        const n = Number(url.pathname.slice(1));
        return `<h1>Page ${n}</h1>${links('/0', `/${n}#top`, `${(n + 1) % 40}`, `./${(n * 3 + 2) % 40}`)}`;
      },
    });
    const progress: number[] = [];
    const { content } = await client.callTool(
      { name: 'crawl_page', arguments: { url: `${site.url}/0`, max_pages: 10, render } },
      undefined,
      { onprogress: (update) => progress.push(update.progress) },
    );
    const { pages, skipped } = file(content[0].text);
    const fetched = site.hits.filter((path) => path !== '/robots.txt');

    expect(fetched).toHaveLength(10);
    expect(new Set(pages.map(({ url }) => new URL(url).pathname))).toEqual(new Set(fetched));
    expect(pages).toHaveLength(10);
    expect(pages[0]).toMatchObject({ rendered: render, markdown: expect.stringContaining('# Page 0') });
    expect(new Set(skipped.map(({ reason }) => reason))).toEqual(
      new Set(['The limit of 10 pages was reached.']),
    );
    expect(progress).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  },
);

test('a crawl keeps to robots.txt, and gives a reason for every page that it skips', async () => {
  const other = await startSite({});
  const { site, call, file, fails } = await startBrowsing({
    '/robots.txt': send('text/plain', '\uFEFFUser-agent: *\r\nDisallow: /private\r\n'),
    '/': links(
      '/a',
      '/private',
      '/sneaky',
      '/again',
      '/loop',
      '/missing',
      '/picture',
      '/huge',
      other.url,
      'mailto:a@b.c',
    ),
    '/a': links('/deep'),
    '/private': 'asked for by name',
    '/sneaky': redirectTo('/private/x'),
    '/again': redirectTo('/a'),
    '/loop': redirectTo('/loop'),
    '/picture': send('image/png', 'png'),
    '/huge': send('text/html', gzipSync(Buffer.alloc(11 * 2 ** 20)), { 'content-encoding': 'gzip' }),
  });
  const { pages, skipped } = file(await call('crawl_page', { url: site.url, depth: 1 }));

  expect(pages.map(({ url }) => url)).toEqual([`${site.url}/`, `${site.url}/a`]);
  expect(Object.fromEntries(skipped.map(({ url, reason }) => [url.replace(site.url, ''), reason]))).toEqual({
    '/private': 'robots.txt disallows it.',
    '/sneaky': `It redirects to ${site.url}/private/x. robots.txt disallows it.`,
    '/again': `It redirects to ${site.url}/a. That is listed already.`,
    '/loop': 'It redirects more than 10 times.',
    '/missing': 'HTTP 404.',
    '/picture': 'It is not a page but image/png.',
    '/huge': 'It is larger than 10 MiB.',
    '/deep': 'It is deeper than 1.',
    [`${other.url}/`]: 'It is on another site.',
  });
  expect([...site.hits.filter((path) => path.startsWith('/private')), ...other.hits]).toEqual([]);
  expect(await call('crawl_page', { url: `${site.url}/private` })).toContain('asked for by name');
  expect(await fails('crawl_page', { url: `${site.url}/missing` })).toBe('Crawl failed: HTTP 404.');
  expect(await fails('crawl_page', { url: site.url, selectors: ['a['] })).toContain('is not a CSS selector');
});

test('a cancelled crawl stops fetching, and keeps what it had', async () => {
  const { site, client, call, file } = await startBrowsing({
    '/': links(...Array.from({ length: 15 }, (_, n) => `/hang?${n}`)),
    '/hang': never,
  });
  const cancel = new AbortController();
  const running = client.callTool({ name: 'crawl_page', arguments: { url: site.url, depth: 1 } }, undefined, {
    signal: cancel.signal,
  });
  await expect.poll(() => site.hits).toContain('/hang?5');
  cancel.abort();
  await expect(running).rejects.toThrow(/abort/i);

  await expect.poll(() => call('read_saved_file')).toContain('1 saved file');
  const { pages, skipped } = file(await call('read_saved_file'));
  expect([pages.length, skipped.length]).toEqual([1, 15]);
  expect(site.hits).not.toContain('/hang?6');
});

test('EUC-KR is read whether a header or a meta tag declares it, and scripts run where needed', async () => {
  const korean = (head) =>
    Buffer.concat([Buffer.from(`${head}<h1>`), Buffer.from('c7d1b1db8c63', 'hex'), Buffer.from('</h1>')]);
  const routes = {
    '/header': send('text/html; charset=EUC-KR', korean('')),
    '/meta': send('text/html', korean('<meta charset="euc-kr">')),
    '/equiv': send(
      'text/html',
      korean('<meta http-equiv="Content-Type" content="text/html; charset=ks_c_5601-1987">'),
    ),
    '/script':
      '<h1></h1><script>setTimeout(() => document.querySelector("h1").append("한글똠"), 100)</script>',
  };
  const { site, call, file } = await startBrowsing(routes);

  for (const path of Object.keys(routes)) {
    for (const render of [undefined, true]) {
      const [page] = file(
        await call('crawl_page', { url: site.url + path, selectors: ['h1'], render }),
      ).pages;
      expect(page, path).toMatchObject({
        extracted: { h1: ['한글똠'] },
        rendered: render ?? path === '/script',
      });
    }
  }
  expect(await call('list_browser_sessions')).toContain('0 open sessions');
});

test('Markdown keeps the main content, its code as it is and its links whole', async () => {
  const { site, call, file } = await startBrowsing({
    '/docs/a': `<nav>Menu</nav><main><h2>Use</h2><p>See <a href=../b>b</a>.<script>x()</script>
      <pre class=language-py><span>if</span> a_b:\n    print("\`\`\`")</pre><table><tr><td>x<td><b>y</b></table></main>`,
  });
  const crawl = async (args) =>
    file(await call('crawl_page', { url: `${site.url}/docs/a`, render: false, ...args })).pages[0];

  expect((await crawl({})).markdown).toBe(
    `## Use\n\nSee [b](${site.url}/b).\n\n\`\`\`\`py\nif a_b:\n    print("\`\`\`")\n\`\`\`\`\n\n|  |  |\n| --- | --- |\n| x | **y** |`,
  );
  expect((await crawl({ selectors: ['table > tbody td:has(b)'] })).extracted).toEqual({
    'table > tbody td:has(b)': ['y'],
  });
});
