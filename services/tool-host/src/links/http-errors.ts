import { hasCode, messageOf } from '@toolbus/contracts';
import { LinkError } from './link.ts';

const BEFORE_SENDING = [
  'ECONNREFUSED',
  'ENOTFOUND',
  'EAI_AGAIN',
  'EHOSTUNREACH',
  'ENETUNREACH',
  'UND_ERR_CONNECT_TIMEOUT',
];

export function networkError(error: unknown, { host }: URL): LinkError {
  if (error instanceof LinkError) return error;
  const code = BEFORE_SENDING.find((candidate) => hasCode(error, candidate));
  return code
    ? new LinkError(
        `${host} could not be reached (${code}). Check that it is running, and its URL`,
        'unreachable',
      )
    : new LinkError(`the connection to ${host} failed (${messageOf(error)})`);
}

export function statusError(status: number, body: string): LinkError {
  if (status === 401)
    return new LinkError(
      'it asks for credentials (HTTP 401). Run "toolbus servers login", or check its "headers"',
      'unauthorized',
    );
  const excerpt = body.startsWith('<') ? '' : body.replaceAll(/\s+/g, ' ').trim();
  const cause = `it answered HTTP ${status}${excerpt && excerpt.length <= 300 ? `: ${excerpt}` : ''}`;
  return new LinkError(cause, status === 404 || status === 405 ? 'wrong-transport' : undefined);
}
