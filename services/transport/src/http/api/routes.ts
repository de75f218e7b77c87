import * as z from 'zod';
import { auditRoutes } from './audit-routes.ts';
import { consoleRoutes } from './console-routes.ts';
import { credentialRoutes } from './credential-routes.ts';
import { describeApi } from './openapi.ts';
import { pinRoutes } from './pin-routes.ts';
import { profileRoutes } from './profile-routes.ts';
import { type Route, route } from './route.ts';
import { serverRoutes } from './server-routes.ts';
import { statusRoutes } from './status-routes.ts';
import { userRoutes } from './user-routes.ts';

/** The whole API. It is served, guarded, audited and described from this table. */
export const routes: readonly Route[] = [
  ...serverRoutes,
  ...statusRoutes,
  ...userRoutes,
  ...profileRoutes,
  ...pinRoutes,
  ...auditRoutes,
  ...credentialRoutes,
  ...consoleRoutes,
  route({
    method: 'GET',
    path: '/openapi.json',
    access: 'user',
    summary: 'Describe this API',
    response: z.looseObject({ openapi: z.string() }),
    handle: () => describeApi(routes),
  }),
];
