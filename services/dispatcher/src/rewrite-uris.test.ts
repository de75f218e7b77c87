import { Bulk, payloadOf } from '@toolbus/contracts';
import { expect, test } from 'vitest';
import { rewriteResultUris } from './rewrite-uris.ts';

const text = '한글 "quoted"\n'.repeat(5000);
const resultWith = (uri: string): string =>
  JSON.stringify({
    content: [7, { type: 'resource', resource: { uri, text } }, {}],
    contents: [{ uri, text }],
  });

test('rewriting the URIs of a large result leaves its content in the bytes that it came in', () => {
  const bytes = Buffer.from(resultWith('a:1'));
  const rewritten = rewriteResultUris(payloadOf(bytes), (uri) => `b:${uri}`);
  expect(rewritten.toString()).toBe(resultWith('b:a:1'));
  const parts = rewritten instanceof Bulk ? rewritten.parts : [];
  expect(parts.filter((part) => typeof part !== 'string' && part.buffer === bytes.buffer)).toHaveLength(2);
});
