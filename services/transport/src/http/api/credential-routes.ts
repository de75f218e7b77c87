import {
  AuthorizationResponse,
  ChangedCredentials,
  type CredentialsInfo,
  endLogin,
  finishLogin,
  getGatewayUrl,
  listCredentials,
  NewLogin,
  NewSecret,
  relistSource,
  setSecret,
  StartedLogin,
  startLogin,
  unknownServer,
  usableSources,
  validate,
} from '@toolbus/contracts';
import { route, type RouteRequest } from './route.ts';

type Request = RouteRequest<unknown>;

/** A server that the caller may not use answers as an unknown one. */
async function usableName({ bus, caller, param }: Request): Promise<string> {
  const [name] = await bus.request(usableSources, { caller, among: [param('name')] });
  if (name === undefined) throw unknownServer(param('name'));
  return name;
}

async function start({ bus, caller, input }: Request, name: string, team: boolean) {
  const { port } = validate(NewLogin, input, 'Invalid login');
  return bus.request(startLogin, {
    caller,
    name,
    team,
    port,
    gatewayUrl: await bus.request(getGatewayUrl, {}),
  });
}

/** Connects with the new credentials, so that the tools are listed by the time of the reply. */
async function tryOut({ bus, caller }: Request, info: CredentialsInfo): Promise<ChangedCredentials> {
  if (info.secrets.some(({ optional, isSet }) => !optional && !isSet)) return info;
  return { ...info, ...(await bus.request(relistSource, { caller, name: info.name })) };
}

export const credentialRoutes = [
  route({
    method: 'GET',
    path: '/credentials',
    access: 'user',
    summary: 'List the servers that you can log in to or give secrets to, and the state of each',
    response: listCredentials.reply,
    async handle({ bus, caller }) {
      const all = await bus.request(listCredentials, { caller });
      const usable = new Set(
        await bus.request(usableSources, { caller, among: all.map(({ name }) => name) }),
      );
      return all.filter(({ name }) => usable.has(name));
    },
  }),
  route({
    method: 'POST',
    path: '/credentials/{name}/login',
    access: 'user',
    summary: 'Start your own login to a server',
    body: NewLogin,
    response: StartedLogin,
    handle: async (request) => start(request, await usableName(request), false),
  }),
  route({
    method: 'DELETE',
    path: '/credentials/{name}/login',
    access: 'user',
    summary: 'Disconnect your account from a server',
    handle: async (request) =>
      request.bus.request(endLogin, { caller: request.caller, name: await usableName(request), team: false }),
  }),
  route({
    method: 'POST',
    path: '/logins',
    access: 'user',
    summary: 'Finish a login that you started, with the query of its callback',
    body: AuthorizationResponse,
    response: ChangedCredentials,
    async handle(request) {
      const response = validate(AuthorizationResponse, request.input, 'Invalid callback');
      return tryOut(request, await request.bus.request(finishLogin, { caller: request.caller, response }));
    },
    audited: ({ name }) => `logged in to "${name}"`,
  }),
  route({
    method: 'PUT',
    path: '/credentials/{name}/secrets/{slot}',
    access: 'user',
    summary: 'Set a personal secret',
    body: NewSecret,
    response: ChangedCredentials,
    async handle(request) {
      const { bus, caller, input, param } = request;
      const { value } = validate(NewSecret, input, 'Invalid secret');
      const name = await usableName(request);
      return tryOut(request, await bus.request(setSecret, { caller, name, slot: param('slot'), value }));
    },
  }),
  route({
    method: 'DELETE',
    path: '/credentials/{name}/secrets/{slot}',
    access: 'user',
    summary: 'Clear a personal secret',
    async handle(request) {
      const { bus, caller, param } = request;
      await bus.request(setSecret, { caller, name: await usableName(request), slot: param('slot') });
    },
  }),
  route({
    method: 'POST',
    path: '/servers/{name}/login',
    access: 'admin',
    summary: "Start the team's login to a server",
    body: NewLogin,
    response: StartedLogin,
    handle: (request) => start(request, request.param('name'), true),
  }),
  route({
    method: 'DELETE',
    path: '/servers/{name}/login',
    access: 'admin',
    summary: "Disconnect the team's account from a server",
    handle: ({ bus, caller, param }) => bus.request(endLogin, { caller, name: param('name'), team: true }),
  }),
];
