import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { z } from 'zod';
import { HOST } from '../processes.ts';

export const DOCS_PAGES = 20;
export const TABLE_PAGES = 4;
export const ROWS_PER_PAGE = 25;
export const ARRIVED = 'The effect arrived';

const button = (code: string): string => `<button id="Go" onclick="${code}">Go</button>`;

/** Each shows `ARRIVED` some time after a click on "Go", or after typing into "Query". */
export const EFFECTS = [
  button(`fetch('/slow?ms=50').then(show)`),
  button(`fetch('/slow?ms=800').then(show)`),
  button(`fetch('/slow?ms=200').then(() => fetch('/slow?ms=200')).then(show)`),
  button('setTimeout(show, 300)'),
  button('setTimeout(show, 1200)'),
  button(`setTimeout(() => location.assign('/arrived'), 250)`),
  '<input id="Query" aria-label="Query" oninput="clearTimeout(window.timer); timer = setTimeout(show, 300)">',
];

const times = (length: number, make: (index: number) => string): string =>
  Array.from({ length }, (_, index) => make(index)).join('');

const PROSE =
  'The decoder reads <code>text</code> and returns a value, or raises an <em>error</em> that names the line. ';

const section = (n: number): string =>
  `<h2>Section ${n}</h2><p>${PROSE.repeat(6)}</p><pre>${times(8, (line) => `<span>value${line}</span> = <span>decode</span>(text)\n`)}</pre>`;

const docs = (n: number): string =>
  `<nav>${times(DOCS_PAGES, (to) => `<a href="/docs?n=${to}">Chapter ${to}</a> `)}</nav><main>${times(30, section)}<p>End of chapter ${n}.</p></main>`;

function table(n: number): string {
  const rows = times(ROWS_PER_PAGE, (row) => `<tr><td>order-${n * ROWS_PER_PAGE + row}<td>${row * 3}`);
  return `<table><tr><th>Order<th>Total${rows}</table>${n + 1 < TABLE_PAGES ? `<a id="Next" href="/orders?n=${n + 1}">Next</a>` : ''}`;
}

const pages = new Map<string, (n: number) => string>([
  [
    '/counter',
    () =>
      `${button(`out.textContent = 'Clicks: ' + (window.clicks = (window.clicks ?? 0) + 1)`)}<p id="out"></p>`,
  ],
  [
    '/effect',
    (n) => `${EFFECTS[n]}<p id="out"></p><script>show = () => out.textContent = '${ARRIVED}'</script>`,
  ],
  ['/arrived', () => `<p>${ARRIVED}</p>`],
  [
    '/login',
    () =>
      '<form action="/enter"><input id="User" name="user" aria-label="User"><input id="Password" name="password" type="password" aria-label="Password"><button id="Enter">Enter</button></form>',
  ],
  ['/orders', table],
  ['/docs', docs],
]);

export const LOGIN = { User: 'ana', Password: 'open-sesame' };

function answer(request: IncomingMessage, response: ServerResponse): void {
  const { pathname, searchParams: query } = new URL(request.url ?? '', 'http://site');
  const page = pages.get(pathname);
  if (pathname === '/slow') setTimeout(() => response.end('ok'), Number(query.get('ms')));
  else if (
    pathname === '/enter' &&
    query.get('user') === LOGIN.User &&
    query.get('password') === LOGIN.Password
  )
    response.writeHead(303, { 'set-cookie': 'in=1', location: '/orders?n=0' }).end();
  else if (!page || (pathname === '/orders' && request.headers.cookie !== 'in=1'))
    response.writeHead(404).end();
  else
    response
      .writeHead(200, { 'content-type': 'text/html; charset=utf-8' })
      .end(`<!doctype html><title>Bench</title>${page(Number(query.get('n')))}`);
}

export async function startSite(): Promise<{ readonly host: string } & Disposable> {
  const server = createServer(answer).listen(0, HOST);
  await once(server, 'listening');
  const { port } = z.object({ port: z.number() }).parse(server.address());
  return { host: `${HOST}:${port}`, [Symbol.dispose]: () => server.close().closeAllConnections() };
}
