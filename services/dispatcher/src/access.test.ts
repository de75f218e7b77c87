import { expect, test } from 'vitest';
import { accessUnder } from './access.ts';
import { RouteTable } from './route-table.ts';

const listed = (...keys) => keys.map((key) => ({ key, definition: '{}' }));

const table = new RouteTable([
  {
    source: 'files',
    instances: 'pool',
    offers: ['resources'],
    tools: [],
    prompts: [],
    resources: [],
    resourceTemplates: listed('file:///{+path}', 'notes://public/{id}'),
  },
]);

function mayRead(uri, allow, deny = []) {
  const access = accessUnder([[{ name: 'test', allow, deny }]], (route) => table.readingsOf(route));
  return access(table.uris.findOwn(table.sources.get('files'), uri)) === undefined;
}

test.each([
  ['file:///pub/a.md', 'file:///pub/*'],
  ['file:///pub/', 'file:///pub/*'],
  ['file:///pub/a b.md?raw=1', 'file:///pub/*'],
  ['file:///%EA%B3%B5%EA%B0%9C/a', 'file:///%EA%B3%B5%EA%B0%9C/*'],
  ['file:///%EA%B3%B5%EA%B0%9C/a', 'file:///공개/*'],
  ['file:///공개/a', 'file:///%EA%B3%B5%EA%B0%9C/*'],
  ['search://all?q=a', 'search://all?q=*'],
  ['notes://public/1', 'notes://public/{id}'],
  ['file:///etc/passwd', 'files_*'],
  ['file:///etc/passwd', 'source:files'],
])('%s is allowed by %s', (uri, pattern) => expect(mayRead(uri, [pattern])).toBe(true));

test.each([
  ['file:///pub/../etc/passwd', 'file:///pub/*'],
  ['file:///pub/..%2Fetc/passwd', 'file:///pub/*'],
  ['file:///pub/..\\etc/passwd', 'file:///pub/*'],
  ['file:///pub/a%3F/../../etc/passwd', 'file:///pub/*'],
  ['notes://public/../private/1', 'notes://public/*'],
  ['notes://public/../private/1', 'notes://public/{id}'],
  ['file:///etc/passwd#.md', 'file:///*.md'],
  ['file:///etc/passwd?.md', 'file:///*.md'],
  ['file:///etc/passwd#_read_', '*_read_*'],
  ['search://all', 'search://all?q=*'],
])('%s is not allowed by %s', (uri, pattern) => expect(mayRead(uri, [pattern])).toBe(false));

test.each([
  ['file:///%73ecret/a', 'file:///secret/*'],
  ['FILE:////secret/a', 'file:///secret/*'],
  ['file://localhost/secret/a', 'file:///secret/*'],
  ['file:///%EB%B9%84%EB%B0%80/a', 'file:///비밀/*'],
  ['file:///비밀/a'.normalize('NFD'), 'file:///비밀/*'],
  ['file:///my secret/a', 'file:///my%20secret/*'],
  ['file:///.env?', 'file:///.env'],
  ['file:///.env#a', 'file:///.env'],
  ['file:///.env/', 'file:///.env'],
])('%s is denied by %s', (uri, pattern) => expect(mayRead(uri, ['*'], [pattern])).toBe(false));
