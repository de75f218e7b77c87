import type { Intake } from '@toolbus/bus';
import {
  ANONYMOUS,
  createKey,
  ErrorCode,
  FIRST_ADMIN,
  FIRST_KEY_ID,
  type KeyInfo,
  keys,
  listKeys,
  listUsers,
  NewKey,
  revokeKey,
  ssoUsers,
  type StoredKey,
  ToolbusError,
  type UserInfo,
  users,
  validate,
} from '@toolbus/contracts';
import { digest, newApiKey, randomId } from '@toolbus/secrets';
import { profilesOf } from './profile-requests.ts';
import type { Registry } from './registry.ts';

const describe = ({ id, caller, createdAt, expiresAt }: StoredKey): KeyInfo => ({
  id,
  user: caller.name,
  profile: caller.profiles.join(),
  admin: caller.admin,
  createdAt,
  expiresAt: expiresAt === undefined ? undefined : new Date(expiresAt).toISOString(),
});

/** A user with several keys has the rights of whichever they present. */
function usersOf(stored: readonly StoredKey[]): UserInfo[] {
  const byId = new Map<string, UserInfo>();
  for (const key of stored) {
    const { caller } = key;
    const user = byId.get(caller.id) ?? { ...caller, signsInWith: 'key', keys: [] };
    user.profiles = [...new Set([...user.profiles, ...caller.profiles])];
    user.admin ||= caller.admin;
    user.keys.push(describe(key));
    byId.set(caller.id, user);
  }
  return [...byId.values()];
}

export async function serveKeyRequests(registry: Registry, adminKey: string): Promise<Intake[]> {
  const { bus } = registry;
  const store = bus.store(keys);
  const stored = await store.mirror();
  const hashesOf = (id: string): string[] =>
    [...stored.values].flatMap(([hash, key]) => (key.id === id ? [hash] : []));
  const oldestFirst = (): StoredKey[] =>
    [...stored.values.values()].toSorted((a, b) => a.createdAt.localeCompare(b.createdAt));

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
      const { user, profile, admin, expiresAt: end } = validate(NewKey, input, 'Invalid key');
      const expiresAt = end === undefined ? undefined : Date.parse(end);
      if (expiresAt !== undefined && expiresAt <= Date.now())
        throw new ToolbusError(ErrorCode.Invalid, 'Invalid key: "expiresAt" must be in the future.');
      if (!profilesOf(registry).has(profile)) {
        throw new ToolbusError(ErrorCode.Invalid, `Invalid key: there is no "profile" named "${profile}".`);
      }
      const key = newApiKey();
      const caller = { id: await userId(user), name: user, profiles: [profile], admin };
      const record = await store.change(digest(key), () => ({
        id: randomId(),
        caller,
        createdAt: new Date().toISOString(),
        expiresAt,
      }));
      return { ...describe(record), key };
    }),

    bus.serve(listKeys, () => oldestFirst().map(describe)),

    bus.serve(listUsers, async () => {
      const signedIn = [...(await bus.store(ssoUsers).mirror()).values.values()];
      return [
        ...usersOf(oldestFirst()),
        ...signedIn.map((caller): UserInfo => ({ ...caller, signsInWith: 'sso', keys: [] })),
      ].toSorted((a, b) => a.name.localeCompare(b.name));
    }),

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
