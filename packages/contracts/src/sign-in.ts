import * as z from 'zod';
import { defineStore } from './define.ts';

export const SIGN_IN_PATH = '/sign-in';

export const SIGN_IN_MINUTES = 10;

/** By the hash of the token. */
export const signInTokens = defineStore({
  name: 'sign-in-tokens',
  value: z.object({ expiresAt: z.number() }),
  volatile: true,
  maxAgeMs: SIGN_IN_MINUTES * 60_000,
});

export const SignInToken = z.object({ token: z.string() });

/** In the fragment, which a browser sends to no server, and so to no request log. */
export const SIGN_IN_FRAGMENT = '#sign-in=';

export const signInLink = (gatewayUrl: string, token: string): string =>
  `${gatewayUrl}/${SIGN_IN_FRAGMENT}${token}`;
