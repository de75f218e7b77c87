import * as z from 'zod';
import { checkReach, parseUrl } from '../network.ts';
import { act } from '../page/act.ts';
import { navigate } from '../page/navigate.ts';
import { sessionsEverywhere } from '../sessions/across-agents.ts';
import { clip, counted } from '../text.ts';
import { echo, pageOf, result } from './replies.ts';
import { defineSessionTool, defineTool, PageNumber } from './tool.ts';

export const createSession = defineTool({
  name: 'create_browser_session',
  description: 'Open a private browser at a URL. Returns the session id and what is in view, with refs.',
  input: { url: z.string(), title: z.string().max(200).default('Browser Session') },
  failure: 'Browser session could not be created',
  async run({ url, title }, { sessions, policy, user, signal }) {
    const start = url === 'about:blank' ? undefined : parseUrl(url);
    if (start) await checkReach(policy, start);
    return sessions.create(user, title, async (session, id) => [
      `✅ Browser session created successfully: ${id}`,
      `🌐 **URL:** ${echo(url)}`,
      `📝 **Title:** ${title}`,
      result(await act(session, { signal }, async (turn) => start && navigate(turn, start))),
    ]);
  },
});

export const listSessions = defineTool({
  name: 'list_browser_sessions',
  description: 'List your open browser sessions.',
  isReadOnly: true,
  input: { page: PageNumber },
  async run({ page }, context) {
    const sessions = await sessionsEverywhere(context, context.user);
    const lines = sessions.map(({ id, title, url }) => `${id} "${title}" ${clip(url, 200)}`);
    return [`✅ ${counted(sessions.length, 'open session')}`, ...pageOf(lines.join('\n'), page)];
  },
});

export const closeSession = defineSessionTool({
  name: 'close_browser_session',
  description: 'Close a session. Saved files stay.',
  input: {},
  async run(_, { session, id }) {
    await session.close('it was closed');
    return [`✅ Browser session closed: ${id}`];
  },
});

export const manageTabs = defineSessionTool({
  name: 'manage_tabs',
  description: 'List, open, select or close tabs, or go back, forward or reload in the current one.',
  input: {
    action: z.enum(['list', 'open', 'select', 'close', 'back', 'forward', 'reload']).default('list'),
    tab: z.int().min(1).max(99).optional().describe('Its number'),
    url: z.string().optional().describe('To open'),
  },
  failure: 'Tab action failed',
  async run({ action, tab: number, url }, { session, signal }) {
    const { tabs, secrets } = session;
    const start = url === undefined ? undefined : parseUrl(url);
    const despiteDialog = action === 'list' || action === 'close';
    const outcome = await act(session, { signal, despiteDialog }, async (turn) => {
      const tab = number === undefined ? turn.tab : tabs.at(number);
      const move = { back: 'goBack', forward: 'goForward', reload: 'reload' } as const;
      if (action === 'list') return;
      if (action === 'close') return tab.page.close();
      if (action === 'select') return (tabs.select(tabs.all.indexOf(tab) + 1).seen = undefined);
      if (action !== 'open')
        return turn.tab.page[move[action]]({ waitUntil: 'commit', timeout: 0, signal: turn.signal });
      const opened = await tabs.open();
      return start && navigate({ ...turn, tab: opened }, start);
    });
    const current = await tabs.current();
    const lines = tabs.all.map(
      (tab, index) =>
        `${index + 1}${tab === current ? ' (current)' : ''}: ${clip(secrets.mask(tab.page.url()), 150)}`,
    );
    return [`✅ ${counted(lines.length, 'tab')}`, `🗂️ **Tabs:**\n${lines.join('\n')}`, result(outcome)];
  },
});
