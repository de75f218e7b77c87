import type { Intake } from '@toolbus/bus';
import {
  endLogin,
  ErrorCode,
  finishLogin,
  isHeaderValue,
  listCredentials,
  locateLogin,
  MASK,
  setSecret,
  startLogin,
  ToolbusError,
  unknownServer,
} from '@toolbus/contracts';
import type { Host } from '../host.ts';
import type { Locker } from './locker.ts';
import { beginLogin, completeLogin, readTicket } from './logins.ts';

const MAX_SECRET_BYTES = 16 * 1024;

function declaredSlot(locker: Locker, asked: string): string {
  const names = locker.slots.map(({ name }) => name);
  const slot = names.find((name) => locker.isSameSlot(name, asked));
  if (slot !== undefined) return slot;
  const takes = names.length > 0 ? `only these personal secrets: ${names.join(', ')}` : 'no personal secrets';
  throw new ToolbusError(ErrorCode.NotFound, `Server "${locker.entry.name}" takes ${takes}.`);
}

function brokenRule({ entry }: Locker, value: string): string | undefined {
  if (value === '') return 'must not be empty';
  if (value === MASK) return 'is only a mask. Give the real value';
  if (Buffer.byteLength(value) > MAX_SECRET_BYTES) return `must be at most ${MAX_SECRET_BYTES / 1024} KiB`;
  if (entry.type === 'stdio') return value.includes('\0') ? 'must not contain a NUL character' : undefined;
  return isHeaderValue(value) ? undefined : 'must be printable ASCII on one line, as it is sent in a header';
}

function sealChecked(locker: Locker, user: string, name: string, typed: string) {
  // What is pasted or piped often brings a line break along.
  const value = typed.trim();
  const rule = brokenRule(locker, value);
  if (rule) throw new ToolbusError(ErrorCode.Invalid, `The secret for ${name} ${rule}.`);
  return { name, sealed: locker.sealSecret(user, name, value) };
}

/** Hosts serve these, as only they have the variables in entries, and a network path to the servers. */
export function serveCredentialRequests({ bus, vault }: Host): Intake[] {
  function lockerOf(name: string): Locker {
    const locker = vault.find(name);
    if (!locker) throw unknownServer(name);
    return locker;
  }

  return [
    bus.serve(listCredentials, ({ caller }) =>
      vault
        .all()
        .filter((locker) => locker.entry.enabled && locker.isConnectable(caller.id))
        .map((locker) => locker.info(caller.id)),
    ),

    bus.serve(startLogin, async ({ name, ...request }) => ({
      url: await beginLogin(lockerOf(name), request),
    })),

    bus.serve(locateLogin, ({ state }) => ({ port: readTicket(vault, state).port })),

    bus.serve(finishLogin, async ({ caller, response }) =>
      (await completeLogin(vault, caller, response)).info(caller.id),
    ),

    bus.serve(endLogin, async ({ caller, name, team }) => {
      await lockerOf(name).change(team ? undefined : caller.id, () => ({ login: undefined }));
      return {};
    }),

    bus.serve(setSecret, async ({ caller, name, slot: asked, value }) => {
      const locker = lockerOf(name);
      const slot = declaredSlot(locker, asked);
      const given = value === undefined ? [] : [sealChecked(locker, caller.id, slot, value)];
      await locker.change(caller.id, ({ secrets }) => ({
        secrets: [...secrets.filter((secret) => secret.name !== slot), ...given],
      }));
      return locker.info(caller.id);
    }),
  ];
}
