import type { Intake } from '@toolbus/bus';
import {
  ANONYMOUS,
  createKey,
  CURRENT,
  ErrorCode,
  findProfile,
  FIRST_ADMIN,
  type KeyInfo,
  keys,
  listKeys,
  NewKey,
  revokeKey,
  type StoredKey,
  ToolbusError,
  users,
  validate,
} from '@toolbus/contracts';
import { digest, newApiKey, randomId } from '@toolbus/secrets';
import type { Registry } from './registry.ts';

const FIRST_KEY_ID = 'first-admin';

const describe = ({ id, caller, createdAt }: StoredKey): KeyInfo => ({
  id,
  user: caller.name,
  profile: caller.profiles.join(),
  admin: caller.admin,
  createdAt,
});

export async function serveKeyRequests({ bus, settings }: Registry, adminKey: string): Promise<Intake[]> {
  const store = bus.store(keys);
  const stored = await store.mirror();
  const hashesOf = (id: string): string[] =>
    [...stored.values].flatMap(([hash, key]) => (key.id === id ? [hash] : []));

  const adminHash = digest(adminKey);
  await store.change(
    adminHash,
    (current) => current ?? { id: FIRST_KEY_ID, caller: FIRST_ADMIN, createdAt: new Date().toISOString() },
  );
  for (const hash of hashesOf(FIRST_KEY_ID)) if (hash !== adminHash) await store.delete(hash);

  async function userId(name: string): Promise<string> {
    if (name === FIRST_ADMIN.name) return FIRST_ADMIN.id;
    if (name === ANONYMOUS.name)
      throw new ToolbusError(ErrorCode.Invalid, `Invalid key: the "user" name "${name}" is reserved.`);
    return (await bus.store(users).change(name, (user) => user ?? { id: randomId() })).id;
  }

  return [
    bus.serve(createKey, async ({ input }) => {
      const { user, profile, admin } = validate(NewKey, input, 'Invalid key');
      if (!findProfile(settings.values.get(CURRENT), profile)) {
        throw new ToolbusError(ErrorCode.Invalid, `Invalid key: there is no "profile" named "${profile}".`);
      }
      const key = newApiKey();
      const caller = { id: await userId(user), name: user, profiles: [profile], admin };
      const record = await store.change(digest(key), () => ({
        id: randomId(),
        caller,
        createdAt: new Date().toISOString(),
      }));
      return { ...describe(record), key };
    }),

    bus.serve(listKeys, () =>
      [...stored.values.values()].map(describe).toSorted((a, b) => a.createdAt.localeCompare(b.createdAt)),
    ),

    bus.serve(revokeKey, async ({ id }) => {
      if (id === FIRST_KEY_ID) {
        throw new ToolbusError(
          ErrorCode.Conflict,
          "The first admin's key comes back at every start. Replace it by starting with a new TOOLBUS_ADMIN_KEY.",
        );
      }
      const [hash] = hashesOf(id);
      if (hash === undefined)
        throw new ToolbusError(ErrorCode.NotFound, `There is no key with the id "${id}".`);
      await store.delete(hash);
      return {};
    }),
  ];
}
