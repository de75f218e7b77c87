import { expect, test } from 'vitest';
import { indexTools } from './tool-index.ts';

const definitions = {
  crm_getHTTPStatus: {},
  crm_list_open_deals: { description: 7, inputSchema: [] },
  GitHub_delete_branch: {},
  tool_1: { description: '첨부파일을 삭제합니다.' },
  tool_2: { description: '게시판에 글을 씁니다.' },
  tool_3: { inputSchema: { properties: { unit: { enum: ['celsius'] } } } },
};
const search = await indexTools(
  Object.entries(definitions).map(([name, definition]) => ({ name, definition: JSON.stringify(definition) })),
);

test.each([
  ['http status', 'crm_getHTTPStatus'],
  ['listOpenDeals', 'crm_list_open_deals'],
  ['the deal', 'crm_list_open_deals'],
  ['github', 'GitHub_delete_branch'],
  ['remove', 'GitHub_delete_branch'],
  ['파일 삭제해 줘', 'tool_1'],
  ['파일'.normalize('NFD'), 'tool_1'],
  ['글 쓰기', 'tool_2'],
  ['CELSIUS로', 'tool_3'],
  ['constructor __proto__', undefined],
])('"%s" finds %s first', (query, name) => {
  expect(search(query, 1)[0]?.name).toBe(name);
});
