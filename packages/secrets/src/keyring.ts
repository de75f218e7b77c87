import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Encrypts and authenticates. A sealed text opens only with the `boundTo` that it was sealed with. */
export interface Sealer {
  seal(text: string, boundTo: string): string;
  /** Undefined for anything forged, altered, or bound to something else. */
  open(sealed: string, boundTo: string): string | undefined;
}

/** The gateway's one secret, as a separate key for each purpose. */
export interface Keyring {
  /** Tells two secrets apart without giving either away. */
  readonly fingerprint: string;
  sealer(purpose: 'server-secrets' | 'credentials' | 'sessions' | 'request-state'): Sealer;
}

export function createKeyring(secret: string): Keyring {
  const derive = (purpose: string): Buffer => Buffer.from(hkdfSync('sha256', secret, 'toolbus', purpose, 32));
  return {
    fingerprint: derive('fingerprint').toString('base64url'),
    sealer: (purpose) => createSealer(derive(purpose)),
  };
}

function createSealer(key: Buffer): Sealer {
  return {
    seal(text, boundTo) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv(CIPHER, key, nonce).setAAD(Buffer.from(boundTo));
      return Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString(
        'base64url',
      );
    },

    open(sealed, boundTo) {
      const bytes = Buffer.from(sealed, 'base64url');
      // The decoder skips stray characters, which would give one token many spellings.
      if (bytes.length < NONCE_BYTES + TAG_BYTES || bytes.toString('base64url') !== sealed) return undefined;
      const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES))
        .setAAD(Buffer.from(boundTo))
        .setAuthTag(bytes.subarray(-TAG_BYTES));
      try {
        return Buffer.concat([
          decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)),
          decipher.final(),
        ]).toString();
      } catch {
        return undefined;
      }
    },
  };
}
