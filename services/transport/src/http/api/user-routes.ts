import { Caller, createKey, listKeys, listUsers, NewKey, revokeKey } from '@toolbus/contracts';
import { route } from './route.ts';

export const userRoutes = [
  route({
    method: 'GET',
    path: '/me',
    access: 'user',
    summary: 'Show who is signed in',
    response: Caller,
    handle: ({ caller }) => caller,
  }),
  route({
    method: 'GET',
    path: '/users',
    access: 'admin',
    summary: 'List the users who have a key, or have used single sign-on',
    response: listUsers.reply,
    handle: ({ bus }) => bus.request(listUsers, {}),
  }),
  route({
    method: 'GET',
    path: '/keys',
    access: 'admin',
    summary: 'List keys',
    response: listKeys.reply,
    handle: ({ bus }) => bus.request(listKeys, {}),
  }),
  route({
    method: 'POST',
    path: '/keys',
    access: 'admin',
    summary: 'Make a key, which is shown this once',
    body: NewKey,
    response: createKey.reply,
    status: 201,
    handle: ({ bus, input }) => bus.request(createKey, { input }),
    audited: ({ id, user, profile, admin }) =>
      `made ${admin ? 'admin key' : 'key'} ${id} for "${user}", with profile "${profile}"`,
  }),
  route({
    method: 'DELETE',
    path: '/keys/{id}',
    access: 'admin',
    summary: 'Revoke a key, and close its streams',
    handle: ({ bus, param }) => bus.request(revokeKey, { id: param('id') }),
  }),
];
