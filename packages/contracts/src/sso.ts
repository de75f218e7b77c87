import * as z from 'zod';
import { Name } from './names.ts';

/** In the clear, a token could be read and a key could be anyone's. */
export const SecureUrl = z
  .string()
  .trim()
  .refine(
    (url) =>
      URL.canParse(url) && /^(https:\/\/|http:\/\/(localhost|127(\.\d+){3}|\[::1\])(:\d+)?(\/|$))/i.test(url),
    'must be an https:// URL, or an http:// one on loopback',
  );

export const SsoSettings = z.strictObject({
  issuer: SecureUrl.describe('The OIDC provider, as the "iss" of its tokens.'),
  url: SecureUrl.describe('Where clients reach this gateway. Tokens must be issued for it.'),
  audiences: z
    .array(z.string().min(1))
    .default([])
    .describe('More values of "aud" that mean this gateway, for providers that ignore "resource".'),
  scopes: z
    .array(z.string().regex(/^[!#-[\]-~]+$/, 'must be one OAuth scope'))
    .default([])
    .describe('What clients are told to ask for.'),
  claim: z
    .string()
    .min(1)
    .default('groups')
    .describe('The claim that decides profiles; dots step into objects.'),
  profiles: z
    .record(z.string(), Name)
    .describe('A profile for each value of the claim; "*" is for any user.'),
  admins: z.array(z.string().min(1)).default([]).describe('Values of the claim that make a user an admin.'),
});
export type SsoSettings = z.infer<typeof SsoSettings>;
