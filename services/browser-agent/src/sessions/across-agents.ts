import type { Intake } from '@toolbus/bus';
import { type BrowserSession, listBrowserSessions } from '@toolbus/contracts';
import type { Agent } from '../agent.ts';

export const serveSessionLists = ({ bus, sessions }: Agent): Intake =>
  bus.serve(listBrowserSessions, ({ user }) => sessions.list(user));

/** The sessions of an agent that does not answer are as good as gone. */
export async function sessionsEverywhere({ bus }: Agent, user: string): Promise<BrowserSession[]> {
  const asked = bus
    .replicas(listBrowserSessions)
    .map((replica) => bus.request(listBrowserSessions, { user }, { replica }).catch(() => []));
  return (await Promise.all(asked)).flat();
}
