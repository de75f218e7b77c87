import type { Bus } from '@toolbus/bus';
import { ANONYMOUS, type Caller, CONNECT_PATH, getGatewayUrl } from '@toolbus/contracts';
import type { Locker } from './locker.ts';

const shellWord = (text: string): string =>
  /^\w[\w.-]*$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

/** It names the server and nobody else, so it is worth nothing to whoever it is passed on to. */
async function linkTo(bus: Bus, name: string): Promise<string | undefined> {
  if (bus.replicas(getGatewayUrl).length === 0) return undefined;
  const gateway = await bus.request(getGatewayUrl, {}).catch(() => undefined);
  return gateway && `${gateway}${CONNECT_PATH}?${new URLSearchParams({ server: name }).toString()}`;
}

/** Why a server would not take this caller's call, and the next step. */
export async function adviceFor(bus: Bus, locker: Locker, caller: Caller): Promise<string> {
  const { name, instances } = locker.entry;
  const link = await linkTo(bus, name);
  const say = (cause: string, who: string, command: string): string =>
    `Server "${name}" ${cause}. ${who} ${link ? `open ${link} or ` : ''}run: toolbus servers ${command}`;

  const setSecret = (cause: string, slot: string): string =>
    caller.id === ANONYMOUS.id
      ? `Server "${name}" needs each user's own ${slot}. Connect to Toolbus with a key.`
      : say(cause, 'To set it,', `set-secret ${shellWord(name)} ${shellWord(slot)}`);
  const [missing] = locker.missingSecrets(caller.id);
  if (missing !== undefined) return setSecret(`needs your own ${missing}`, missing);

  if (!locker.usesOAuth(caller.id)) {
    const [given] = locker.secrets(caller.id).keys();
    if (given !== undefined) return setSecret(`did not accept the ${given} that you gave`, given);
    const [offered] = locker.slots;
    if (offered) return setSecret(`needs your own ${offered.name}`, offered.name);
    return `Server "${name}" asks for credentials (HTTP 401). An admin must check its "headers".`;
  }

  const canHaveOwn = instances === 'per-user' && caller.id !== ANONYMOUS.id;
  const cause = {
    none: canHaveOwn ? 'needs you to connect your account' : 'needs a login for the team',
    expired: 'needs a new login, as the last one has expired',
    connected: 'needs a new login, as it did not accept this one for the call',
  }[locker.loginState(canHaveOwn ? caller.id : undefined)];
  return canHaveOwn
    ? say(cause, 'To log in,', `login ${shellWord(name)}`)
    : say(cause, 'An admin must', `login ${shellWord(name)} --team`);
}
