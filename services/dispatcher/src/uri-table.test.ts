import { expect, test } from 'vitest';
import { UriTable } from './uri-table.ts';

const sources: any[] = [{ name: 'first' }, { name: '둘째 서버' }];

test.each([
  'file:///listed',
  'file:///items/7',
  'other:unlisted',
  'ui://app',
  'toolbus://first/file:///listed',
  'ui://toolbus/first/ui://app',
  '',
])('"%s" leads back to whichever source gave it out', (uri) => {
  const table = new UriTable(sources);
  for (const source of sources) {
    table.addResource({ source, kind: 'resources', key: 'file:///listed' });
    table.addTemplate({ source, kind: 'resourceTemplates', key: 'file:///items/{id}' });
  }
  for (const source of sources)
    expect(table.find(table.publish(source, uri))).toMatchObject({ source, key: uri });
});

test.each([
  ['addTemplate', 'db://{table}', 'db://users/{id}', false],
  ['addTemplate', 'db://users/{id}', 'db://{table}', false],
  ['addTemplate', 'db://users/{id}', 'db://teams/{id}', true],
  ['addResource', 'db://users/7.json', 'db://users/{id}.json', false],
  ['addResource', 'db://users/7.json', 'db://users/{id}.csv', true],
] as const)('after %s of %s, whether %s stays as it is for another source: %s', (add, first, key, stays) => {
  for (const source of sources) {
    const table = new UriTable(sources);
    table[add]({ source: sources[0], kind: 'resources', key: first });
    const { published } = table.addTemplate({ source, kind: 'resourceTemplates', key });
    expect(published === key).toBe(stays || source === sources[0]);
  }
});
