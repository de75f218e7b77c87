import { BROWSER_SOURCE, type Listing, PRODUCT } from '@toolbus/contracts';
import { FILE_URI_TEMPLATE } from '@toolbus/user-files';
import { tools } from './tools/index.ts';
import { definitionOf } from './tools/tool.ts';

export const SERVER_INFO = { name: BROWSER_SOURCE, version: PRODUCT.version };

const SAVED_FILE = {
  uriTemplate: FILE_URI_TEMPLATE,
  name: 'saved-file',
  description: 'One of your own saved files.',
};

export const listing = (): Listing => ({
  serverInfo: SERVER_INFO,
  offers: ['tools', 'resources'],
  tools: tools.map((tool) => ({ key: tool.name, definition: JSON.stringify(definitionOf(tool)) })),
  prompts: [],
  resources: [],
  resourceTemplates: [{ key: FILE_URI_TEMPLATE, definition: JSON.stringify(SAVED_FILE) }],
});
