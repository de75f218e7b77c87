import * as z from 'zod';

/** The name of a source, user or profile. It appears in URLs and messages, in any writing system. */
export const Name = z
  .string()
  .normalize('NFC')
  .refine((name) => /^.{1,50}$/su.test(name), 'must be 1 to 50 characters')
  .refine((name) => !/[/\\:*?"<>|]/.test(name), 'must not contain any of / \\ : * ? " < > |')
  .refine((name) => !/[\p{Cc}\p{Cs}]/u.test(name), 'must not contain control characters')
  // A URL parser would resolve these as path steps.
  .refine((name) => !/^(\.\.?|\s+)$/.test(name), 'must not be blank, "." or ".."')
  // For the JSON Schema, which cannot see into refinements.
  .meta({ minLength: 1, maxLength: 50, pattern: '^[^/\\\\:*?"<>|]*$' });

export const Prefix = z.string().regex(/^[\w-]{0,32}$/, 'must be at most 32 of A-Z, a-z, 0-9, _ and -');

export const Time = z.iso.datetime({ offset: true, error: 'must be a time such as "2027-01-31T09:00:00Z"' });
