import * as z from 'zod';
import { Caller } from './callers.ts';
import { defineRequest, defineStore } from './define.ts';
import { PersonalSlot } from './servers.ts';

/** Listed in place of the tools of a server that shows none without credentials. It answers with the way to connect. */
export const CONNECT_TOOL = 'toolbus_connect';

/** The method of a `sourceCall` that starts the caller's instance, and puts its lists in the catalog. */
export const RELIST = 'toolbus/relist';

export const CONNECT_PATH = '/connect';
export const CALLBACK_PATH = '/oauth/callback';
export const CLIENT_METADATA_PATH = '/oauth/client.json';

export const LOGIN_PATHS: readonly string[] = [CONNECT_PATH, CALLBACK_PATH, CLIENT_METADATA_PATH];

/** How Toolbus describes itself to authorization servers. */
export const oauthClientMetadata = (gatewayUrl: string) => ({
  client_name: 'Toolbus',
  redirect_uris: [gatewayUrl + CALLBACK_PATH],
  grant_types: ['authorization_code', 'refresh_token'],
  response_types: ['code'],
  token_endpoint_auth_method: 'none',
});

export const LOGIN_MS = 10 * 60_000;

export const StoredLogin = z.object({
  /** Stays the same through refreshes. */
  id: z.string(),
  /** Sealed. Gone once the authorization server has refused to refresh them. */
  tokens: z.string().optional(),
  /** The one host that may refresh them now. */
  claim: z.object({ id: z.string(), replica: z.string() }).optional(),
});
export type StoredLogin = z.infer<typeof StoredLogin>;

/** What one user, or the team, has for one server. */
export const StoredCredentials = z.object({
  source: z.string(),
  /** The team's have none. */
  user: z.string().optional(),
  /** A digest of the `url`, or `command` and `args`, that all this was given for. */
  address: z.string(),
  login: StoredLogin.optional(),
  secrets: z.array(z.object({ name: z.string(), sealed: z.string() })),
  /** Sealed: the login that this user has started and not finished. */
  pending: z.string().optional(),
  /** From the server's last refusal. */
  challenge: z
    .object({ resourceMetadataUrl: z.string().optional(), scope: z.string().optional() })
    .optional(),
  /** The authorization server that the entry's own client was first used with, and so belongs to. */
  givenClient: z.object({ id: z.string(), issuer: z.string() }).optional(),
});
export type StoredCredentials = z.infer<typeof StoredCredentials>;

/** By `sourceKey`. */
export const credentials = defineStore({ name: 'credentials', value: StoredCredentials });

/** By name, so that a host which was away still deletes a removed server's homes. */
export const removedServers = defineStore({ name: 'removed-servers', value: z.object({ at: z.string() }) });

export const LoginState = z.enum(['none', 'connected', 'expired']);
export type LoginState = z.infer<typeof LoginState>;

/** What a user can give one server, and has. It never holds a token or a secret. */
export const CredentialsInfo = z.object({
  name: z.string(),
  login: z
    .object({
      own: LoginState.optional().describe('Left out where users share an instance.'),
      team: LoginState,
    })
    .optional()
    .describe('Left out for a server that is not known to use OAuth.'),
  secrets: z.array(PersonalSlot.strip().extend({ isSet: z.boolean() })),
});
export type CredentialsInfo = z.infer<typeof CredentialsInfo>;

export const ChangedCredentials = CredentialsInfo.extend({
  errorMessage: z.string().optional().describe('They are stored, but the server did not connect with them.'),
});
export type ChangedCredentials = z.infer<typeof ChangedCredentials>;

export const NewLogin = z.strictObject({
  port: z
    .int()
    .min(1)
    .max(65_535)
    .optional()
    .describe(
      "For a command-line client: the callback is passed on to this port on the browser's own machine.",
    ),
});

export const StartedLogin = z.object({ url: z.string().describe("The authorization server's page.") });

/** The callback's query. */
export const AuthorizationResponse = z.object({
  state: z.string(),
  code: z.string().optional(),
  iss: z.string().optional(),
  error: z.string().optional(),
});
export type AuthorizationResponse = z.infer<typeof AuthorizationResponse>;

export const NewSecret = z.strictObject({ value: z.string() });

const Owned = z.object({ caller: Caller, name: z.string() });
const LoginOwner = Owned.extend({ team: z.boolean() });

export const listCredentials = defineRequest({
  subject: 'host.credentials.list',
  servedBy: 'tool-host',
  request: z.object({ caller: Caller }),
  reply: z.array(CredentialsInfo),
});

export const startLogin = defineRequest({
  subject: 'host.credentials.start-login',
  servedBy: 'tool-host',
  request: LoginOwner.extend({ gatewayUrl: z.string(), ...NewLogin.shape }),
  reply: StartedLogin,
});

export const locateLogin = defineRequest({
  subject: 'host.credentials.locate-login',
  servedBy: 'tool-host',
  request: z.object({ state: z.string() }),
  reply: z.object({ port: z.number().optional() }),
});

export const finishLogin = defineRequest({
  subject: 'host.credentials.finish-login',
  servedBy: 'tool-host',
  request: z.object({ caller: Caller, response: AuthorizationResponse }),
  reply: CredentialsInfo,
});

export const endLogin = defineRequest({
  subject: 'host.credentials.end-login',
  servedBy: 'tool-host',
  request: LoginOwner,
  reply: z.object({}),
});

export const setSecret = defineRequest({
  subject: 'host.credentials.set-secret',
  servedBy: 'tool-host',
  /** No value clears it. */
  request: Owned.extend({ slot: z.string(), value: z.string().optional() }),
  reply: CredentialsInfo,
});

export const relistSource = defineRequest({
  subject: 'dispatcher.relist',
  servedBy: 'dispatcher',
  request: Owned,
  reply: z.object({ errorMessage: z.string().optional() }),
});

/** Where browsers reach the gateway, with no slash at its end. */
export const getGatewayUrl = defineRequest({
  subject: 'transport.url',
  servedBy: 'transport',
  request: z.object({}),
  reply: z.string(),
});
