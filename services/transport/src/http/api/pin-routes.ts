import { Acceptance, acceptTools, listPendingTools } from '@toolbus/contracts';
import { route } from './route.ts';

export const pinRoutes = [
  route({
    method: 'GET',
    path: '/pins',
    access: 'admin',
    summary: 'List the tools that pinned sources withhold, each with its differences',
    response: listPendingTools.reply,
    handle: ({ bus }) => bus.request(listPendingTools, {}),
  }),
  route({
    method: 'POST',
    path: '/pins/{source}/accept',
    access: 'admin',
    summary: 'Accept withheld tools, by the hashes that were reviewed',
    body: Acceptance,
    response: acceptTools.reply,
    handle: ({ bus, param, input }) => bus.request(acceptTools, { source: param('source'), input }),
    audited: (tools) => `accepted ${tools.map(({ tool, hash }) => `${tool} (${hash})`).join(', ')}`,
  }),
];
