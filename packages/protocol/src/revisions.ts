import { LogLevel, type Update } from '@toolbus/contracts';

// Revisions are dates, so they compare as text.
export const MODERN = '2026-07-28';
export const NEWEST_LEGACY = '2025-11-25';
export const LEGACY_REVISIONS: readonly string[] = [NEWEST_LEGACY, '2025-06-18', '2025-03-26', '2024-11-05'];
export const REVISIONS: readonly string[] = [MODERN, ...LEGACY_REVISIONS];

export const BATCHING_REVISION = '2025-03-26';

export const isLegacy = (revision: string): boolean => revision < MODERN;

export const MetaKey = {
  protocolVersion: 'io.modelcontextprotocol/protocolVersion',
  clientCapabilities: 'io.modelcontextprotocol/clientCapabilities',
  clientInfo: 'io.modelcontextprotocol/clientInfo',
  logLevel: 'io.modelcontextprotocol/logLevel',
  serverInfo: 'io.modelcontextprotocol/serverInfo',
  subscriptionId: 'io.modelcontextprotocol/subscriptionId',
  /** Our plugin workers say which request a log line belongs to, which stdio servers in general cannot. */
  relatedRequest: 'toolbus/relatedRequest',
  /** The user's name, which only plugin workers are told. */
  caller: 'toolbus/caller',
} as const;

export const Notification = {
  initialized: 'notifications/initialized',
  cancelled: 'notifications/cancelled',
  progress: 'notifications/progress',
  log: 'notifications/message',
  acknowledged: 'notifications/subscriptions/acknowledged',
  resourceUpdated: 'notifications/resources/updated',
  elicitationComplete: 'notifications/elicitation/complete',
} as const;

/** Each list that can change: its flag in a listen's filter, and the notification that tells of it. */
export const LIST_CHANGES = [
  { flag: 'toolsListChanged', method: 'notifications/tools/list_changed', kinds: ['tools'] },
  { flag: 'promptsListChanged', method: 'notifications/prompts/list_changed', kinds: ['prompts'] },
  {
    flag: 'resourcesListChanged',
    method: 'notifications/resources/list_changed',
    kinds: ['resources', 'resourceTemplates'],
  },
] as const;

export const ALL_LIST_CHANGES = Object.fromEntries(LIST_CHANGES.map(({ flag }) => [flag, true]));

const SEVERITY: readonly string[] = LogLevel.options;

export const wantsLog = (wanted: LogLevel | undefined, level: string | undefined): boolean =>
  wanted !== undefined && SEVERITY.indexOf(level ?? '') >= SEVERITY.indexOf(wanted);

/** What to tell a listener after a gap, in which any of this may have changed. */
export const missedChanges = (
  uris: readonly string[],
  lists: readonly { method: string }[] = LIST_CHANGES,
): Update[] => [
  ...lists.map(({ method }) => ({ method, body: '{}' })),
  ...uris.map((uri) => ({ method: Notification.resourceUpdated, body: JSON.stringify({ uri }) })),
];
