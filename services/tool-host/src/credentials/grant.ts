import * as z from 'zod';

/** Which authorization server a login is with, as which client, and for what. Fixed when the login starts. */
export const Grant = z.object({
  authorizationServerUrl: z.string(),
  metadata: z
    .object({
      issuer: z.string(),
      authorization_endpoint: z.string(),
      token_endpoint: z.string(),
      response_types_supported: z.array(z.string()),
      token_endpoint_auth_methods_supported: z.array(z.string()).optional(),
      authorization_response_iss_parameter_supported: z.boolean().optional(),
    })
    .optional(),
  resource: z.string().optional(),
  scope: z.string().optional(),
  client: z.object({
    client_id: z.string(),
    client_secret: z.string().optional(),
    token_endpoint_auth_method: z.string().optional(),
  }),
});
export type Grant = z.infer<typeof Grant>;

export const issuerOf = (grant: Grant): string => grant.metadata?.issuer ?? grant.authorizationServerUrl;

export const Tokens = z.object({
  grant: Grant,
  access: z.string(),
  refresh: z.string().optional(),
  /** Shortly before the access token expires. */
  refreshAt: z.number().optional(),
});
export type Tokens = z.infer<typeof Tokens>;

export const PendingLogin = z.object({
  grant: Grant,
  state: z.string(),
  codeVerifier: z.string(),
  redirectUri: z.string(),
  team: z.boolean(),
  expiresAt: z.number(),
});
export type PendingLogin = z.infer<typeof PendingLogin>;
