import {
  listProfiles,
  previewProfile,
  Profile,
  putProfile,
  removeProfile,
  validate,
} from '@toolbus/contracts';
import { route } from './route.ts';

export const profileRoutes = [
  route({
    method: 'GET',
    path: '/profiles',
    access: 'admin',
    summary: 'List profiles, and where each comes from',
    response: listProfiles.reply,
    handle: ({ bus }) => bus.request(listProfiles, {}),
  }),
  route({
    method: 'PUT',
    path: '/profiles/{name}',
    access: 'admin',
    summary: 'Make or replace a profile',
    body: Profile,
    response: putProfile.reply,
    handle: ({ bus, param, input }) => bus.request(putProfile, { name: param('name'), input }),
    audited: ({ allow, deny }) => `allow ${JSON.stringify(allow)}, deny ${JSON.stringify(deny)}`,
  }),
  route({
    method: 'DELETE',
    path: '/profiles/{name}',
    access: 'admin',
    summary: 'Remove a profile, which leaves those who hold it with nothing',
    handle: ({ bus, param }) => bus.request(removeProfile, { name: param('name') }),
  }),
  route({
    method: 'GET',
    path: '/profiles/{name}/preview',
    access: 'admin',
    summary: 'Show what a profile may use of the catalog, and why not the rest',
    response: previewProfile.reply,
    handle: ({ bus, param }) => bus.request(previewProfile, { name: param('name') }),
  }),
  route({
    method: 'POST',
    path: '/profiles/{name}/preview',
    access: 'admin',
    summary: 'Show what a draft of a profile could use, without saving it',
    body: Profile,
    response: previewProfile.reply,
    changesNothing: true,
    handle: ({ bus, param, input }) =>
      bus.request(previewProfile, {
        name: param('name'),
        draft: validate(Profile, input, 'Invalid profile'),
      }),
  }),
];
