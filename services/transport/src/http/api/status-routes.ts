import { GatewayEvent, gatewayEvent, getStatus, type SourceStatus, usableSources } from '@toolbus/contracts';
import { route, streamRoute } from './route.ts';

/** The shared instances' errors and stderr can name paths and other users' work. */
const forUser = ({ name, kind, status, serverInfo, nextRetryAt, own }: SourceStatus): SourceStatus => ({
  name,
  kind,
  status,
  serverInfo,
  nextRetryAt,
  hosts: [],
  own,
});

export const statusRoutes = [
  route({
    method: 'GET',
    path: '/status',
    access: 'user',
    summary: 'Show the status of sources: all of them for an admin, else those that you may use',
    response: getStatus.reply,
    async handle({ bus, caller }) {
      const all = await bus.request(getStatus, { user: caller.id });
      if (caller.admin) return all;
      const usable = await bus.request(usableSources, { caller, among: all.map(({ name }) => name) });
      return all.filter(({ name }) => usable.includes(name)).map(forUser);
    },
  }),
  streamRoute({
    method: 'GET',
    path: '/events',
    access: 'admin',
    summary: 'Follow changes of config and status',
    event: GatewayEvent,
    follow: ({ bus }, send) => bus.subscribe(gatewayEvent, send),
  }),
];
