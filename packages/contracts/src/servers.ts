import * as z from 'zod';
import { defineEvent, defineRequest, defineStore } from './define.ts';
import { ErrorCode, ToolbusError } from './errors.ts';
import { Name, Prefix } from './names.ts';
import { Permissions } from './permissions.ts';

export const InstanceMode = z.enum(['per-user', 'single', 'pool']);
export type InstanceMode = z.infer<typeof InstanceMode>;

const VARIABLE = /\$\{([A-Za-z_]\w*)(?::-([^{}]*))?\}/g;

/** Replaces each `${NAME}` and `${NAME:-fallback}`. */
export const replaceVariables = (
  text: string,
  valueOf: (name: string, fallback?: string) => string,
): string => text.replaceAll(VARIABLE, (_, name: string, fallback?: string) => valueOf(name, fallback));

/** Stands for a secret in every reply. Sent back in an edit, it keeps the stored value. */
export const MASK = '********';

export const Text = z
  .string()
  .refine((text) => !text.includes('\0'), 'must not contain a NUL character')
  .refine((text) => !/\$\{TOOLBUS_/i.test(text), 'must not refer to a TOOLBUS_ variable')
  .refine((text) => !/\$\{\w+:-[^{}]*\{/.test(text), 'must not have a variable or a brace in a fallback');

// People write ports and switches without quotes.
const scalar = (text: z.ZodString) =>
  z
    .preprocess(
      (value) => (typeof value === 'number' || typeof value === 'boolean' ? String(value) : value),
      text,
    )
    .meta({ type: ['string', 'number', 'boolean'] });
const Scalar = scalar(Text);

const isHttpUrl = (text: string): boolean => {
  const sample = replaceVariables(text, (_, fallback) => fallback ?? '1');
  return text.startsWith('${') || (/^https?:\/\//i.test(sample) && URL.canParse(sample));
};

const DAY_SECONDS = 86_400;
const seconds = (fallback: number, meaning: string) =>
  z
    .number()
    .min(0.1)
    .max(7 * DAY_SECONDS)
    .default(fallback)
    .describe(meaning);

export const Timeouts = z.strictObject({
  startSeconds: seconds(60, 'How long it may take to connect and list its tools.'),
  callSeconds: seconds(300, 'How long a call may go without a result or progress.'),
  maxCallSeconds: seconds(3600, 'How long a call may run while it reports progress.'),
  idleSeconds: seconds(900, 'How long a per-user instance may go unused before it is stopped.'),
});
export type Timeouts = z.infer<typeof Timeouts>;

const Root = z.strictObject({
  uri: Text.regex(/^file:\/\//, 'must start with file://'),
  name: z.string().optional(),
});

const VariableName = z.string().regex(/^[^=\0]+$/, 'must be a variable name');
const HeaderName = z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/, 'must be a header name');

export const isHeaderValue = (value: string): boolean => /^[\t -~]*$/.test(value);

export const PersonalSlot = z.strictObject({
  name: z.string(),
  description: z.string().optional().describe('Tells users what to give.'),
  optional: z.boolean().default(false).describe('Users may call the server without it.'),
});
export type PersonalSlot = z.infer<typeof PersonalSlot>;

const personalSlots = (name: z.ZodString, what: string) =>
  z
    .array(z.union([name, PersonalSlot.extend({ name })], `must be ${what}, or an object with one as "name"`))
    .optional()
    .describe('What each user may fill with a secret of their own.');

const OAuthSettings = z.strictObject({
  clientId: Text.min(1).optional().describe('A registered client, or the URL of a metadata document.'),
  clientSecret: Text.min(1).optional(),
  scope: Text.min(1)
    .optional()
    .describe('Scopes to ask for, with spaces between, in place of the offered ones.'),
});

const common = {
  enabled: z.boolean().default(true),
  prefix: Prefix.optional().describe('Replaces the server\'s name in published names; "" drops it.'),
  instances: InstanceMode.default('per-user').describe(
    'One for each user, one for everyone, or one on every host.',
  ),
  era: z.enum(['legacy', 'modern']).optional().describe('Skips asking the server which era it speaks.'),
  roots: z.array(Root).optional().describe('What the server is told when it asks for roots.'),
  hideTools: z
    .array(z.string())
    .optional()
    .describe("The server's own names for tools to hide; * matches any text."),
  pinned: z.boolean().optional().describe('Withholds a new or changed tool until an admin accepts it.'),
  timeouts: Timeouts.prefault({}),
};

export const StdioEntry = z.strictObject({
  name: Name,
  type: z.literal('stdio'),
  command: Text.trim().min(1),
  args: z.array(Scalar).optional(),
  env: z.record(VariableName, Scalar).optional(),
  personalSecrets: personalSlots(VariableName, 'a variable name'),
  cwd: Text.min(1).optional(),
  permissions: Permissions.optional().describe('Confines it to these. Without them, it can use the machine.'),
  ...common,
});

export const RemoteEntry = z.strictObject({
  name: Name,
  type: z.enum(['http', 'sse']),
  url: Text.trim()
    .refine(isHttpUrl, 'must be an http:// or https:// URL')
    .refine((url) => !/^\w+:\/\/[^/?#]*@/.test(url), 'must not hold credentials; put them in "headers"')
    .meta({ pattern: '^\\s*([Hh][Tt][Tt][Pp][Ss]?://|\\$\\{)' }),
  headers: z
    .record(HeaderName, scalar(Text.refine(isHeaderValue, 'must be printable ASCII on one line')))
    .optional(),
  personalSecrets: personalSlots(HeaderName, 'a header name'),
  oauth: OAuthSettings.optional().describe('Needed only where Toolbus cannot register itself.'),
  ...common,
});

export const StrictServerEntry = z
  .discriminatedUnion('type', [StdioEntry, RemoteEntry], {
    error: (issue) => (issue.code === 'invalid_union' ? 'must be "stdio", "http" or "sse"' : undefined),
  })
  .refine(({ personalSecrets, instances }) => !personalSecrets?.length || instances === 'per-user', {
    path: ['personalSecrets'],
    error: 'needs "instances" to be "per-user", as a shared instance would lend them to others',
  })
  .refine((entry) => entry.type === 'stdio' || !entry.oauth?.clientSecret || entry.oauth.clientId, {
    path: ['oauth', 'clientId'],
    error: 'is required with a "clientSecret"',
  });

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Clients spell the type in several ways. */
export const plainType = (type: unknown): unknown =>
  typeof type === 'string'
    ? type
        .trim()
        .toLowerCase()
        .replace(/^streamable[-_]?(?=http$)/, '')
    : type;

/** They also leave it out when the other fields tell it. */
const withPlainType = (entry: unknown): unknown =>
  isRecord(entry) ? { ...entry, type: plainType(entry.type ?? ('url' in entry ? 'http' : 'stdio')) } : entry;

export const ServerEntry = z.preprocess(withPlainType, StrictServerEntry);
export type ServerEntry = z.infer<typeof ServerEntry>;
export type StdioEntry = z.infer<typeof StdioEntry>;
export type RemoteEntry = z.infer<typeof RemoteEntry>;

/** An entry whose values are not checked again, for what is already stored or shown. */
const KnownEntry = z.discriminatedUnion('type', [
  StdioEntry.extend({ timeouts: Timeouts.strip() }).strip(),
  RemoteEntry.extend({ timeouts: Timeouts.strip() }).strip(),
]);

export const slotsOf = ({ personalSecrets = [] }: ServerEntry): PersonalSlot[] =>
  personalSecrets.map((slot) => (typeof slot === 'string' ? { name: slot, optional: false } : slot));

/** With a space, which no header's name has. */
const CLIENT_SECRET = 'oauth clientSecret';

export function secretsOf(entry: ServerEntry): Record<string, string> | undefined {
  if (entry.type === 'stdio') return entry.env;
  const clientSecret = entry.oauth?.clientSecret;
  return clientSecret === undefined ? entry.headers : { ...entry.headers, [CLIENT_SECRET]: clientSecret };
}

/** A copy of the entry with its client secret, and each value of its `env` or `headers`, replaced. */
export function mapSecrets(entry: ServerEntry, replace: (value: string, key: string) => string): ServerEntry {
  const secrets = secretsOf(entry);
  if (!secrets) return entry;
  const replaced = Object.fromEntries(
    Object.entries(secrets).map(([key, value]) => [key, replace(value, key)]),
  );
  if (entry.type === 'stdio') return { ...entry, env: replaced };
  const { [CLIENT_SECRET]: clientSecret, ...headers } = replaced;
  return {
    ...entry,
    ...(entry.headers && { headers }),
    ...(clientSecret !== undefined && { oauth: { ...entry.oauth, clientSecret } }),
  };
}

export const StoredServer = z.object({
  /** With its secrets sealed. */
  entry: KnownEntry,
  /** The config file that declares it, and so owns it. */
  file: z.string().optional(),
});
export type StoredServer = z.infer<typeof StoredServer>;

/** By name. */
export const servers = defineStore({ name: 'servers', value: StoredServer });

/** An entry as the API shows it, with its secrets masked. */
export const ShownServer = z.intersection(KnownEntry, z.object({ file: z.string().optional() }));
export type ShownServer = z.infer<typeof ShownServer>;

export const unknownServer = (name: string): ToolbusError =>
  new ToolbusError(
    ErrorCode.NotFound,
    `There is no server named "${name}". List them with "toolbus servers list".`,
  );

const Named = z.object({ name: z.string() });

export const listServers = defineRequest({
  subject: 'registry.servers.list',
  servedBy: 'config-registry',
  request: z.object({}),
  reply: z.array(ShownServer),
});

export const getServer = defineRequest({
  subject: 'registry.servers.get',
  servedBy: 'config-registry',
  request: Named,
  reply: ShownServer,
});

export const addServer = defineRequest({
  subject: 'registry.servers.add',
  servedBy: 'config-registry',
  request: z.object({ input: z.unknown() }),
  reply: ShownServer,
});

export const patchServer = defineRequest({
  subject: 'registry.servers.patch',
  servedBy: 'config-registry',
  request: Named.extend({ input: z.unknown() }),
  reply: ShownServer,
});

export const removeServer = defineRequest({
  subject: 'registry.servers.remove',
  servedBy: 'config-registry',
  request: Named,
  reply: z.object({}),
});

export const reconnectServer = defineRequest({
  subject: 'registry.servers.reconnect',
  servedBy: 'config-registry',
  request: Named,
  reply: z.object({}),
});

export const exportServers = defineRequest({
  subject: 'registry.servers.export',
  servedBy: 'config-registry',
  request: z.object({ secrets: z.boolean() }),
  reply: z.record(z.string(), z.unknown()),
});

export const reconnectRequested = defineEvent({ subject: 'source.reconnect', event: Named });
