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
