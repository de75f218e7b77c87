import * as z from 'zod';
import { ServerInfo } from './catalog.ts';
import { defineEvent, defineRequest } from './define.ts';
import { ShownServer } from './servers.ts';

export const Status = z.enum(['pending', 'connected', 'failed', 'needs-auth']);
export type Status = z.infer<typeof Status>;

export const InstanceStatus = z.object({
  status: Status,
  serverInfo: ServerInfo.optional(),
  errorMessage: z.string().optional(),
  lastFailure: z.string().optional().describe('While it is pending again: why it failed before.'),
  nextRetryAt: z.string().optional(),
  stderr: z.array(z.string()).optional(),
});
export type InstanceStatus = z.infer<typeof InstanceStatus>;

const HostStatus = InstanceStatus.extend({ host: z.string() });

export const SourceStatus = InstanceStatus.extend({
  name: z.string(),
  kind: z.enum(['server', 'plugin', 'builtin']),
  hosts: z.array(HostStatus),
  /** The asking user's own instance, while there is one. */
  own: HostStatus.optional(),
});
export type SourceStatus = z.infer<typeof SourceStatus>;

export const HostReport = HostStatus.extend({ source: z.string(), replica: z.string() });
export type HostReport = z.infer<typeof HostReport>;

/** Each change in the status of a host's shared instance. No `report` means that it no longer runs the source. */
export const hostStatusChanged = defineEvent({
  subject: 'host.status',
  event: z.object({ source: z.string(), replica: z.string(), report: HostReport.optional() }),
});

/** Served by every host: its shared instances, and those of one user. */
export const reportHost = defineRequest({
  subject: 'host.report',
  servedBy: 'tool-host',
  request: z.object({ user: z.string().optional() }),
  reply: z.object({ shared: z.array(HostReport), own: z.array(HostReport) }),
});

export const getStatus = defineRequest({
  subject: 'registry.status',
  servedBy: 'config-registry',
  request: z.object({ user: z.string() }),
  reply: z.array(SourceStatus),
});

export const GatewayEvent = z.discriminatedUnion('type', [
  SourceStatus.extend({ type: z.literal('status') }),
  z.object({
    type: z.literal('config'),
    change: z.enum(['added', 'updated', 'removed']),
    name: z.string(),
    server: ShownServer.optional(),
  }),
  z.object({ type: z.literal('settings') }),
  z.object({ type: z.literal('config-error'), errorMessage: z.string() }),
]);
export type GatewayEvent = z.infer<typeof GatewayEvent>;

export const gatewayEvent = defineEvent({ subject: 'registry.event', event: GatewayEvent });
