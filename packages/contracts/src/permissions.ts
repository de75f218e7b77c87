import * as z from 'zod';
import { HostPatterns } from './hosts.ts';

const Paths = z.array(z.string().regex(/^[^\0]+$/, 'must be a path')).default([]);

const VariableName = z
  .string()
  .regex(/^[A-Za-z_]\w*$/, 'must be a variable name')
  .refine((name) => !/^TOOLBUS_/i.test(name), 'must not be a TOOLBUS_ variable');

/** All that a confined process may use. What is not listed is refused. */
export const Permissions = z.strictObject({
  read: Paths.describe('Files and folders that it may read.'),
  write: Paths.describe('Files and folders that it may read and write.'),
  network: HostPatterns.default([]).describe(
    'Hosts that it may reach: "example.com", "*.example.com", "127.0.0.1:8080".',
  ),
  env: z.array(VariableName).default([]).describe("The host's variables that it may see."),
});
export type Permissions = z.infer<typeof Permissions>;
