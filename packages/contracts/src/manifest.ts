import * as z from 'zod';
import { Name } from './names.ts';
import { Permissions } from './permissions.ts';

const JsonSchema = z.record(z.string(), z.unknown());

// Loose, so that titles, annotations, icons and whatever MCP adds next are listed as they are written.
const Handled = z.looseObject({ name: z.string().min(1), description: z.string().optional() });

const ManifestTool = Handled.extend({
  inputSchema: z.looseObject({ type: z.literal('object') }).default({ type: 'object' }),
  outputSchema: JsonSchema.optional(),
});

const ManifestResource = Handled.extend({ uri: z.string().min(1), mimeType: z.string().optional() });

const ManifestPrompt = Handled.extend({
  arguments: z.array(z.looseObject({ name: z.string(), required: z.boolean().optional() })).optional(),
});

/** A plugin group's `manifest.json`. */
export const Manifest = z
  .strictObject({
    $schema: z.string().optional(),
    name: Name,
    version: z.string().min(1),
    description: z.string().optional(),
    instructions: z.string().optional(),
    entry: z.string().min(1).default('index.mjs'),
    permissions: Permissions.prefault({}),
    tools: z.array(ManifestTool).default([]),
    resources: z.array(ManifestResource).default([]),
    prompts: z.array(ManifestPrompt).default([]),
  })
  .superRefine((manifest, context) => {
    // One module holds the handlers of all three, by name.
    const names = new Set<string>();
    for (const kind of ['tools', 'resources', 'prompts'] as const) {
      for (const [index, { name }] of manifest[kind].entries()) {
        if (names.has(name))
          context.addIssue({
            code: 'custom',
            path: [kind, index, 'name'],
            message: `is a duplicate: "${name}" is already taken`,
          });
        names.add(name);
      }
    }
  });
export type Manifest = z.infer<typeof Manifest>;

/** What a group's permissions come to, as absolute paths. */
export interface GrantedFolders {
  readonly read: readonly string[];
  readonly write: readonly string[];
  /** The gateway's own files, which no grant covers. */
  readonly except: readonly string[];
}

/** The first line that a plugin worker is sent. */
export interface WorkerSetup {
  readonly manifest: Manifest;
  /** The module to load, and what to call it in messages. */
  readonly entry: string;
  readonly shownEntry: string;
  readonly settings: Record<string, unknown>;
  readonly secrets: Record<string, string>;
  readonly folders: GrantedFolders;
}
