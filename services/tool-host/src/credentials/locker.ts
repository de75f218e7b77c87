import type { Bus, Mirror } from '@toolbus/bus';
import {
  credentials,
  type CredentialsInfo,
  type LoginState,
  type PersonalSlot,
  secretsOf,
  type ServerEntry,
  slotsOf,
  sourceKey,
  type StoredCredentials,
  type StoredServer,
} from '@toolbus/contracts';
import { addressOf, type Sealer } from '@toolbus/secrets';
import type * as z from 'zod';
import { expandVariables } from '../variables.ts';
import { Tokens } from './grant.ts';

/** What all lockers on a host share. */
export interface Shelves {
  readonly bus: Bus;
  readonly sealer: Sealer;
  readonly stored: Mirror<StoredCredentials>;
  readonly entries: Mirror<StoredServer>;
  /** Those under way, so that calls which meet the same refusal share one. */
  readonly refreshes: Map<string, Promise<void>>;
}

/** A user's id. Undefined is the team. */
export type Owner = string | undefined;

function expandedUrl(entry: ServerEntry): string | undefined {
  try {
    return entry.type === 'stdio' ? undefined : expandVariables(entry.url);
  } catch {
    return undefined; // Connecting reports the variable that is not set.
  }
}

/**
 * The credentials for one server at one address. Each is sealed to its owner, its purpose and that address, so what
 * was given for another address cannot be opened here, whether or not the registry has discarded it yet.
 */
export class Locker {
  readonly shelves: Shelves;
  readonly entry: ServerEntry;
  readonly slots: readonly PersonalSlot[];
  readonly #address: string;
  /** A variable can move a server while its entry stays the same. */
  readonly #url: string | undefined;

  constructor(shelves: Shelves, entry: ServerEntry) {
    this.shelves = shelves;
    this.entry = entry;
    this.#address = addressOf(entry);
    this.#url = expandedUrl(entry);
    const given = Object.keys(secretsOf(entry) ?? {});
    // The entry's own value serves those who give none.
    this.slots = slotsOf(entry).map((slot) => ({
      ...slot,
      optional: slot.optional || given.some((name) => this.isSameSlot(name, slot.name)),
    }));
  }

  isSameSlot(a: string, b: string): boolean {
    return this.entry.type === 'stdio' ? a === b : a.toLowerCase() === b.toLowerCase();
  }

  /** An entry that fills the Authorization header itself leaves no place for a token. */
  get takesLogins(): boolean {
    const headers = [...Object.keys(secretsOf(this.entry) ?? {}), ...this.slots.map(({ name }) => name)];
    return this.entry.type !== 'stdio' && !headers.some((name) => this.isSameSlot(name, 'authorization'));
  }

  read(owner: Owner): StoredCredentials | undefined {
    const stored = this.shelves.stored.values.get(sourceKey(this.entry.name, owner));
    return stored?.address === this.#address ? stored : undefined;
  }

  /** Compare-and-set. Once the entry has moved or gone, it writes nothing and resolves with undefined. */
  async change(
    owner: Owner,
    edit: (current: StoredCredentials) => Partial<StoredCredentials>,
  ): Promise<StoredCredentials | undefined> {
    const { bus, entries } = this.shelves;
    const { name } = this.entry;
    const address = this.#address;
    let changed: StoredCredentials | undefined;
    await bus.store(credentials).change(sourceKey(name, owner), (stored) => {
      const latest = entries.values.get(name)?.entry;
      const current =
        stored?.address === address ? stored : { source: name, user: owner, address, secrets: [] };
      changed = latest && addressOf(latest) === address ? { ...current, ...edit(current) } : undefined;
      return changed ?? stored;
    });
    return changed;
  }

  seal(owner: Owner, purpose: string, value: unknown): string {
    return this.shelves.sealer.seal(JSON.stringify(value), this.#binding(owner, purpose));
  }

  open<Value>(
    owner: Owner,
    purpose: string,
    schema: z.ZodType<Value>,
    sealed: string | undefined,
  ): Value | undefined {
    const text = sealed && this.shelves.sealer.open(sealed, this.#binding(owner, purpose));
    return text ? schema.parse(JSON.parse(text)) : undefined;
  }

  sealSecret(user: string, slot: string, value: string): string {
    return this.shelves.sealer.seal(value, this.#binding(user, `secret ${slot}`));
  }

  /** Only those in slots that the entry declares now. */
  secrets(owner: Owner): Map<string, string> {
    const opened = new Map<string, string>();
    for (const { name, sealed } of this.read(owner)?.secrets ?? []) {
      const value = this.shelves.sealer.open(sealed, this.#binding(owner, `secret ${name}`));
      if (value !== undefined && this.slots.some((slot) => slot.name === name)) opened.set(name, value);
    }
    return opened;
  }

  missingSecrets(owner: Owner): string[] {
    const given = this.secrets(owner);
    return this.slots.filter(({ name, optional }) => !optional && !given.has(name)).map(({ name }) => name);
  }

  loginState(owner: Owner): LoginState {
    const login = this.read(owner)?.login;
    if (!login || !this.takesLogins) return 'none';
    return this.open(owner, 'tokens', Tokens, login.tokens) ? 'connected' : 'expired';
  }

  hasOwn(user: string): boolean {
    return this.loginState(user) !== 'none' || this.secrets(user).size > 0;
  }

  isConnectable(owner: Owner): boolean {
    return this.slots.length > 0 || this.usesOAuth(owner);
  }

  info(user: string): CredentialsInfo {
    const own = this.entry.instances === 'per-user' ? this.loginState(user) : undefined;
    const given = this.secrets(user);
    return {
      name: this.entry.name,
      login: this.usesOAuth(user) ? { own, team: this.loginState(undefined) } : undefined,
      secrets: this.slots.map((slot) => ({ ...slot, isSet: given.has(slot.name) })),
    };
  }

  usesOAuth(owner: Owner): boolean {
    const isKnown = [this.read(owner), this.read(undefined)].some(
      (stored) => stored?.challenge ?? stored?.login,
    );
    return this.takesLogins && (isKnown || 'oauth' in this.entry);
  }

  #binding(owner: Owner, purpose: string): string {
    return JSON.stringify([this.entry.name, owner, purpose, this.#address, this.#url]);
  }
}
