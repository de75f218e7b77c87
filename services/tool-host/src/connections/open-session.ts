import { messageOf } from '@toolbus/contracts';
import { LinkError } from '../links/link.ts';
import { Session, type SessionOptions } from './session.ts';

const toLinkError = (error: unknown): LinkError =>
  error instanceof LinkError ? error : new LinkError(messageOf(error));

/** Connects within the source's start time, trying its next transport or the older era where the failure points to it. */
export async function openSession(options: SessionOptions, stopped: AbortSignal): Promise<Session> {
  const { spec, memory, user } = options;
  const deadline = performance.now() + spec.timeouts.startSeconds * 1000;
  const timedOut = new LinkError(
    `it timed out after ${spec.timeouts.startSeconds} s. If it is only slow, raise "timeouts.startSeconds"`,
    'not-sent',
  );

  async function attempt(openLink: (typeof spec.links)[number]): Promise<Session | LinkError> {
    const session = new Session(options);
    const stop = (): void => void session.close(new LinkError('it was stopped', 'not-sent'));
    const timer = setTimeout(() => void session.close(timedOut), deadline - performance.now());
    stopped.addEventListener('abort', stop);
    try {
      stopped.throwIfAborted();
      await session.open(openLink);
      // A user is waiting to call their own instance, and the catalog already has the shared lists.
      if (user === undefined) await session.refreshLists();
      else session.relist();
      return session;
    } catch (error) {
      await session.close(toLinkError(error));
      return await session.closed;
    } finally {
      clearTimeout(timer);
      stopped.removeEventListener('abort', stop);
    }
  }

  let firstFailure: LinkError | undefined;
  for (const openLink of spec.links) {
    const wasProbed = (spec.era ?? memory.era) === undefined;
    let result = await attempt(openLink);
    // Some legacy servers exit when their first message is not `initialize`.
    if (result instanceof LinkError && result.fault === 'exited' && wasProbed && !memory.era) {
      memory.era = 'legacy';
      result = await attempt(openLink);
    }
    if (result instanceof Session) return result;
    memory.era = undefined;
    if (result.fault !== 'wrong-transport')
      throw result.fault === 'unauthorized' ? result : (firstFailure ?? result);
    firstFailure ??= result;
    memory.era = 'legacy';
  }
  memory.era = undefined;
  throw firstFailure;
}
