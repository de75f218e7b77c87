// A server that lists nothing without credentials has one tool in their place, which answers with the way to connect.
import { CONNECT_TOOL } from '@toolbus/contracts';
import type { Route } from './routes.ts';

export const isInvitation = ({ kind, key }: Route): boolean => kind === 'tools' && key === CONNECT_TOOL;

/** How the names of the tools that it stands for begin, given one of its own names. */
export const prefixOf = (name: string): string | undefined =>
  name.endsWith(CONNECT_TOOL) ? name.slice(0, -CONNECT_TOOL.length) : undefined;

/** Whether a pattern could match one of those tools. */
export function mayCover(pattern: string, invitationName: string): boolean {
  const prefix = prefixOf(invitationName);
  const [start = '', ...rest] = pattern.split('*');
  return prefix !== undefined && (start.startsWith(prefix) || (rest.length > 0 && prefix.startsWith(start)));
}
