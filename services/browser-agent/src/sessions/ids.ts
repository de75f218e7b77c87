import { randomBytes } from 'node:crypto';
import { clip } from '../text.ts';

/** It ends with the agent that holds the session, so that any agent can pass a call on. */
export const newSessionId = (replica: string): string => `${randomBytes(6).toString('hex')}-${replica}`;

export const agentOf = (id: string): string | undefined => /^[\da-f]{12}-([\da-f]{16})$/.exec(id)?.[1];

/** Another user's session is as unknown as one that never was. */
export const noSuchSession = (id: string, cause?: string): Error =>
  new Error(
    `Session not found: ${clip(id, 100)}.${cause ? ` It ended because ${cause}.` : ''} Start one with create_browser_session.`,
  );
