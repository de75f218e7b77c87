import * as z from 'zod';
import { defineRequest, defineStore } from './define.ts';
import { Name, Time } from './names.ts';

export const Caller = z.object({
  /** Never changes, and is safe in a path. */
  id: z.string(),
  name: z.string(),
  /** A key has one. Single sign-on can give several: what any allows, and none denies. */
  profiles: z.array(z.string()),
  admin: z.boolean(),
});
export type Caller = z.infer<typeof Caller>;

export const ALL_PROFILE = 'all';

export const FIRST_KEY_ID = 'first-admin';

export const FIRST_ADMIN: Caller = { id: 'admin', name: 'admin', profiles: [ALL_PROFILE], admin: true };
export const ANONYMOUS: Caller = {
  id: 'anonymous',
  name: 'anonymous',
  profiles: [ALL_PROFILE],
  admin: false,
};

/** By name. */
export const users = defineStore({ name: 'users', value: z.object({ id: z.string() }) });

/** By id: each user of single sign-on, as their latest token described them. */
export const ssoUsers = defineStore({ name: 'sso-users', value: Caller });

export const StoredKey = z.object({
  id: z.string(),
  caller: Caller,
  createdAt: z.string(),
  expiresAt: z.number().optional(),
});
export type StoredKey = z.infer<typeof StoredKey>;

/** By the hash of the key. */
export const keys = defineStore({ name: 'keys', value: StoredKey });

export const NewKey = z.strictObject({
  user: Name,
  profile: Name.default(ALL_PROFILE),
  admin: z.boolean().default(false),
  expiresAt: Time.optional().describe('Without it, the key works until it is revoked.'),
});

export const KeyInfo = z.object({
  id: z.string(),
  user: z.string(),
  profile: z.string(),
  admin: z.boolean(),
  createdAt: z.string(),
  expiresAt: z.string().optional(),
});
export type KeyInfo = z.infer<typeof KeyInfo>;

export const createKey = defineRequest({
  subject: 'registry.keys.create',
  servedBy: 'config-registry',
  request: z.object({ input: z.unknown() }),
  reply: KeyInfo.extend({ key: z.string() }),
});

export const listKeys = defineRequest({
  subject: 'registry.keys.list',
  servedBy: 'config-registry',
  request: z.object({}),
  reply: z.array(KeyInfo),
});

export const revokeKey = defineRequest({
  subject: 'registry.keys.revoke',
  servedBy: 'config-registry',
  request: z.object({ id: z.string() }),
  reply: z.object({}),
});

export const UserInfo = Caller.extend({ signsInWith: z.enum(['key', 'sso']), keys: z.array(KeyInfo) });
export type UserInfo = z.infer<typeof UserInfo>;

export const listUsers = defineRequest({
  subject: 'registry.users.list',
  servedBy: 'config-registry',
  request: z.object({}),
  reply: z.array(UserInfo),
});
