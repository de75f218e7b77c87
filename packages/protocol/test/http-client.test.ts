import { once } from 'node:events';
import { createServer } from 'node:http';
import { setImmediate } from 'node:timers/promises';
import { Bulk } from '@toolbus/contracts';
import { expect, onTestFinished, test } from 'vitest';
import { HttpClient, type StreamEvent } from '../src/http-client.ts';

async function eventsOf(stream: Buffer, chunkBytes: number) {
  const server: any = createServer((_, response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    void (async () => {
      for (let start = 0; start < stream.length; start += chunkBytes) {
        response.write(stream.subarray(start, start + chunkBytes));
        await setImmediate();
      }
      response.end();
    })();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const client = new HttpClient(`http://127.0.0.1:${server.address().port}/`);
  onTestFinished(async () => {
    await client.close();
    server.close();
  });
  const events: StreamEvent[] = [];
  await (await client.send({ method: 'GET', headers: {} })).events((event) => events.push(event));
  return events.map(({ data }) => data);
}

test.each([1, 2, 1000])(
  'an event keeps its text in chunks of %i bytes, after a byte order mark',
  async (size) => {
    // The bytes of these include 0x85 and 0xA0, which are a line break and a space in Latin-1.
    const text = '"à 내일 … 😅"';
    expect(await eventsOf(Buffer.from(`\uFEFFdata: ${text}\r\n\r\ndata: 2\n\n`), size)).toEqual([text, '2']);
  },
);

test('a large event stays bytes', async () => {
  const text = JSON.stringify('한글'.repeat(10_000));
  const [data] = await eventsOf(Buffer.from(`data: ${text}\n\n`), 4099);
  expect(data).toBeInstanceOf(Bulk);
  expect(data?.toString()).toBe(text);
});

test('a byte that is not UTF-8 becomes U+FFFD', async () => {
  expect(await eventsOf(Buffer.from('data: "\xFF"\n\n', 'latin1'), 100)).toEqual(['"\uFFFD"']);
});
