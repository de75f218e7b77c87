import { hash, randomBytes } from 'node:crypto';

export const randomId = (): string => randomBytes(8).toString('hex');

export const randomSecret = (): string => randomBytes(32).toString('base64url');

export const newApiKey = (): string => `tb_${randomSecret()}`;

/** SHA-256 in hex. Enough for API keys too, which are random and so need no slow hash. */
export const digest = (data: string | Buffer): string => hash('sha256', data);
