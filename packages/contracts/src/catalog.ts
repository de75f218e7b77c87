import * as z from 'zod';
import { defineRequest, defineStore } from './define.ts';
import { InstanceMode } from './servers.ts';

export const ITEM_KINDS = ['tools', 'prompts', 'resources', 'resourceTemplates'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

/** For each kind: the method that lists it, the field that identifies an item, and the capability that offers it. */
export const itemKinds = {
  tools: { list: 'tools/list', key: 'name', capability: 'tools' },
  prompts: { list: 'prompts/list', key: 'name', capability: 'prompts' },
  resources: { list: 'resources/list', key: 'uri', capability: 'resources' },
  resourceTemplates: { list: 'resources/templates/list', key: 'uriTemplate', capability: 'resources' },
} as const;

export const byKind = <Value>(make: (kind: ItemKind) => Value): Record<ItemKind, Value> => ({
  tools: make('tools'),
  prompts: make('prompts'),
  resources: make('resources'),
  resourceTemplates: make('resourceTemplates'),
});

export const Item = z.object({
  /** The source's own name, URI or template. */
  key: z.string(),
  /** As the source sent it, in JSON. */
  definition: z.string(),
});
export type Item = z.infer<typeof Item>;

export const ServerInfo = z.object({ name: z.string(), version: z.string() });
export type ServerInfo = z.infer<typeof ServerInfo>;

/** What an instance says about itself. */
export const Listing = z.object({
  serverInfo: ServerInfo.optional(),
  instructions: z.string().optional(),
  /** What a plugin group calls itself, which may differ from its folder's name. */
  prefix: z.string().optional(),
  /** Its capabilities by name, with "subscribe" for resource subscriptions. */
  offers: z.array(z.string()),
  ...byKind(() => z.array(Item)),
});
export type Listing = z.infer<typeof Listing>;

export const CatalogItem = Item.extend({
  /** The published name of a tool or prompt. */
  published: z.string().optional(),
  /** When the source first listed this URI or template: the earliest keeps it. */
  since: z.number().optional(),
  hidden: z.boolean().optional(),
  /** Of a tool's definition. */
  hash: z.string().optional(),
  /** Its source is pinned, and no admin has accepted this definition. */
  withheld: z.boolean().optional(),
});
export type CatalogItem = z.infer<typeof CatalogItem>;

export const CatalogEntry = Listing.extend({
  source: z.string(),
  /** Set when this is what one user's own instance lists. */
  user: z.string().optional(),
  instances: InstanceMode,
  ...byKind(() => z.array(CatalogItem)),
});
export type CatalogEntry = z.infer<typeof CatalogEntry>;

export const catalog = defineStore({ name: 'catalog', value: CatalogEntry });

/** Source names cannot hold a slash. */
export const sourceKey = (source: string, user?: string): string =>
  user === undefined ? source : `${source}/${user}`;

const NameClaims = z.array(z.tuple([z.string(), z.string()]));

/** Under "tools" and "prompts": every name ever published, with the identity of what it was given to. */
export const publishedNames = defineStore({ name: 'names', value: NameClaims });

export const publishListing = defineRequest({
  subject: 'registry.catalog.publish',
  servedBy: 'config-registry',
  /** No listing withdraws a user's own. */
  request: z.object({ source: z.string(), user: z.string().optional(), listing: Listing.optional() }),
  reply: z.object({}),
});

/** The host of each per-user instance, by `sourceKey`. */
export const placements = defineStore({
  name: 'placements',
  value: z.object({ replica: z.string() }),
  volatile: true,
});

/** The host of each single instance, by source. */
export const leases = defineStore({
  name: 'leases',
  value: z.object({ holder: z.string(), renewals: z.number() }),
  volatile: true,
});
