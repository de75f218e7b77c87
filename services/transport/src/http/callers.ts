import type { Bus, Unsubscribe } from '@toolbus/bus';
import { ANONYMOUS, type Caller, ErrorCode, keys, ToolbusError } from '@toolbus/contracts';
import { digest } from '@toolbus/secrets';

export interface Identity {
  readonly caller: Caller;
  /** The id of the key, for ending its streams when it is revoked. */
  readonly key?: string;
}

export interface Callers {
  /** Asked on every request: a session never stands in for a key. */
  identify(authorization: string | undefined, mayBeAnonymous: boolean): Identity;
  /** False only for a key that is given and not stored. */
  knows(authorization: string | undefined): boolean;
  onRevoked(listener: (key: string) => void): Unsubscribe;
}

const keyIn = (authorization = ''): string | undefined => /^bearer +(\S+)$/i.exec(authorization)?.[1];

export async function watchCallers(bus: Bus): Promise<Callers> {
  const stored = await bus.store(keys).mirror();
  return {
    identify(authorization, mayBeAnonymous) {
      if (authorization === undefined && mayBeAnonymous) return { caller: ANONYMOUS };
      const key = keyIn(authorization);
      if (key === undefined)
        throw new ToolbusError(
          ErrorCode.Unauthorized,
          'A key is needed. Send it as "Authorization: Bearer KEY".',
        );
      const record = stored.values.get(digest(key));
      if (!record)
        throw new ToolbusError(
          ErrorCode.Unauthorized,
          'This key is not known, or has been revoked. Ask an admin for a new one.',
        );
      return { caller: record.caller, key: record.id };
    },
    knows(authorization) {
      const key = keyIn(authorization);
      return key === undefined || stored.values.has(digest(key));
    },
    onRevoked: (listener) =>
      stored.onChange((_, record, previous) => {
        if (previous && !record) listener(previous.id);
      }),
  };
}
