import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { spawnToolbus } from '../support/toolbus.ts';

async function outcomesBehind(status, headers, key = 'key') {
  const proxy = createServer((_, response) => response.writeHead(status, headers).end('<h1>Sorry</h1>'));
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const env = { TOOLBUS_URL: `http://127.0.0.1:${proxy.address().port}`, TOOLBUS_KEY: key };
  return Promise.all(
    [['tools'], ['call', 'a'], ['keys', 'list']].map(async (args) => {
      const command = spawnToolbus(args, { env });
      return { code: await command.exited, stderr: command.stderr };
    }),
  );
}

const each = (code, text) => [1, 2, 3].map(() => ({ code, stderr: expect.stringContaining(text) }));

test("a proxy's error page means that no gateway answers", async () => {
  expect(await outcomesBehind(503, { 'content-type': 'text/html' })).toEqual(each(3, 'HTTP 503'));
});

test('a redirect is named, and not followed', async () => {
  expect(await outcomesBehind(308, { location: '/moved' })).toEqual(each(1, 'redirects to /moved'));
});

test('a key that was pasted with its quotes is the fault, and not the gateway', async () => {
  expect(await outcomesBehind(503, {}, '“key”')).toEqual(each(1, 'U+201C'));
});
