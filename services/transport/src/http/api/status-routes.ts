import { GatewayEvent, gatewayEvent, getStatus } from '@toolbus/contracts';
import { route, streamRoute } from './route.ts';

export const statusRoutes = [
  route({
    method: 'GET',
    path: '/status',
    access: 'admin',
    summary: 'Show the status of each source',
    response: getStatus.reply,
    handle: ({ bus, caller }) => bus.request(getStatus, { user: caller.id }),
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
