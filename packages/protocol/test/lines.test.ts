import { once } from 'node:events';
import { PassThrough, Readable } from 'node:stream';
import { limits, MiB } from '@toolbus/contracts';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { notificationText, readLines, resultText, StdioClient } from '../src/index.ts';
import { SEEDED } from './json-texts.ts';

const MAX_BYTES = 200;

function inChunks(bytes, sizes) {
  const chunks: Buffer[] = [];
  for (let start = 0; start < bytes.length; start += chunks.at(-1)?.length ?? 0)
    chunks.push(bytes.subarray(start, start + sizes[chunks.length % sizes.length]));
  return chunks;
}

test('lines come out whole wherever the bytes are cut, and one over the limit leaves only its id', async () => {
  const texts = fc.array(fc.string({ unit: 'binary', maxLength: 80, size: 'max' }));
  const sizes = fc.array(fc.integer({ min: 1, max: 400 }), { minLength: 1 });
  const property = fc.asyncProperty(
    texts,
    sizes,
    fc.constantFrom('\n', '\r\n', '\n\n'),
    async (values, cuts, lineEnd) => {
      const messages = values.map((text, id) => (id % 2 ? { id, text } : { text, id }));
      const lines = messages.map((message) => JSON.stringify(message) + lineEnd);
      const input = Readable.from(inChunks(Buffer.from(lines.join('')), cuts));
      const read: unknown[] = [];
      readLines(
        input,
        { line: (text) => read.push(JSON.parse(text)), oversized: ({ id }) => read.push(id) },
        MAX_BYTES,
      );
      await once(input, 'end');

      const fits = (id) => Buffer.byteLength(lines[id].split('\n')[0]) <= MAX_BYTES;
      expect(read).toEqual(messages.map((message, id) => (fits(id) ? message : String(id))));
    },
  );
  await fc.assert(property, SEEDED);
});

test('a stdio client that stops reading misses notifications but no response, and is read again once it catches up', async () => {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const client = new StdioClient(input, output);
  void client.read(() => {});
  const notification = notificationText('notifications/message', JSON.stringify({ data: 'x'.repeat(MiB) }));
  for (let count = 0; count < 100; count++) client.send(notification);
  client.send(resultText('1', '{}'));
  expect(output.writableLength).toBeLessThan(limits.messageBytes + 2 * MiB);
  expect(input.isPaused()).toBe(true);

  let last = '';
  readLines(output, { line: (text) => (last = text), oversized: () => {} });
  await expect.poll(() => last.slice(0, 100)).toBe(resultText('1', '{}'));
  expect(input.isPaused()).toBe(false);
});
