import type { Bus } from '@toolbus/bus';
import { CURRENT, ErrorCode, identity, ToolbusError } from '@toolbus/contracts';
import { createKeyring, type Keyring, newApiKey, randomSecret } from '@toolbus/secrets';
import type { DataFolder } from '../data-folder.ts';

/** Refuses a secret other than the one that the store's values were sealed with. */
export async function openKeyring(bus: Bus, folder: DataFolder): Promise<Keyring> {
  const keyring = createKeyring(
    process.env.TOOLBUS_SECRET ?? (await folder.readOrCreate('secret', randomSecret)),
  );
  const { fingerprint } = await bus
    .store(identity)
    .change(CURRENT, (stored) => stored ?? { fingerprint: keyring.fingerprint });
  if (fingerprint === keyring.fingerprint) return keyring;
  const origin =
    process.env.TOOLBUS_SECRET === undefined ? `The secret in ${folder.pathOf('secret')}` : 'TOOLBUS_SECRET';
  throw new ToolbusError(
    ErrorCode.Invalid,
    `${origin} is not the one that this gateway's state was stored with. Set TOOLBUS_SECRET to the original, on every replica.`,
  );
}

export async function adminKey(folder: DataFolder): Promise<string> {
  const key = process.env.TOOLBUS_ADMIN_KEY?.trim() ?? (await folder.readOrCreate('admin-key', newApiKey));
  if (!/^[!-~]+$/.test(key))
    throw new ToolbusError(
      ErrorCode.Invalid,
      "The admin's key must be printable ASCII with no spaces, as it is sent in a header.",
    );
  return key;
}
