import { expect, test } from 'vitest';
import { buses, startGateway } from '../support/gateway.ts';
import { post } from '../support/raw-http.ts';

const newToken = async (gateway) => (await gateway.api('POST', '/sign-in-tokens')).body.token;

test.each(buses)('a link works once, at any transport, and is in no log, on %s', async (bus) => {
  const gateway = await startGateway({ bus, replicas: { transport: 2 }, args: ['--log-level', 'debug'] });
  const token = await newToken(gateway);
  expect((await post(`${gateway.url}/sign-in`, { token: 'wrong' })).status).toBe(401);

  const racing = [...gateway.urls, ...gateway.urls].map((url) => post(`${url}/sign-in`, { token }));
  const [won, ...others] = (await Promise.all(racing)).toSorted((a, b) => a.status - b.status);
  expect(new Set(others.map(({ status }) => status))).toEqual(new Set([401]));
  expect((await gateway.api('GET', '/me', undefined, won.message.key)).body.admin).toBe(true);
  expect(Date.parse(won.message.expiresAt) - Date.now()).toBeLessThanOrEqual(12 * 3_600_000);
  expect((await post(`${gateway.urls.at(-1)}/sign-in`, { token: await newToken(gateway) })).status).toBe(201);

  const records = JSON.stringify((await gateway.api('GET', '/audit')).body);
  expect(records).toContain('one-time link');
  for (const secret of [token, won.message.key, '#sign-in'])
    expect(gateway.logs + records).not.toContain(secret);
});

test('a link expires', async () => {
  // Each SIGUSR2 moves the gateway's clock on by six minutes.
  const clock = `const{now}=Date;let ahead=0;Date.now=()=>now()+ahead;process.on('SIGUSR2',()=>console.log('ahead',ahead+=360000))`;
  const gateway = await startGateway({
    env: { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(clock)}` },
  });
  const [serve] = gateway.allProcesses;
  const tokens = [await newToken(gateway), await newToken(gateway)];
  const statuses: number[] = [];
  for (const [index, token] of tokens.entries()) {
    serve.child.kill('SIGUSR2');
    await serve.printed(new RegExp(`ahead.*${360_000 * (index + 1)}`));
    statuses.push((await post(`${gateway.url}/sign-in`, { token })).status);
  }
  expect(statuses).toEqual([201, 401]);
});

test('the console is served under a strict policy, and nothing else beside it is', async () => {
  const { url } = await startGateway();
  const page = await fetch(url);
  const policy = page.headers.get('content-security-policy');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/unsafe|\*|http/);

  const script = await fetch(new URL(/src="(.*?)"/.exec(await page.text())?.[1] ?? '', url));
  expect(script.headers.get('content-encoding')).toBe('gzip');
  expect(script.headers.get('cache-control')).toContain('immutable');
  for (const path of ['/toolbus.js', '/assets/..%2F..%2Ftoolbus.js', '/assets/'])
    expect((await fetch(url + path)).status).toBe(404);
});
