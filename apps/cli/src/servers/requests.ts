import { asSeenByUser } from '@toolbus/client';
import { Name, ShownServer, SourceStatus, validate } from '@toolbus/contracts';
import * as z from 'zod';
import type { AdminClient } from '../admin-client.ts';

/** Checked here, as an empty name or ".." would make it the path of something else. */
const inPath = (name: string): string => encodeURIComponent(validate(Name, name, 'Invalid server name'));

export const serverPath = (name: string): string => `/servers/${inPath(name)}`;

export const credentialsPath = (name: string): string => `/credentials/${inPath(name)}`;

export const getServers = (admin: AdminClient): Promise<ShownServer[]> =>
  admin.request('GET', '/servers', z.array(ShownServer));

export const getStatuses = async (admin: AdminClient): Promise<Map<string, SourceStatus>> =>
  new Map(
    (await admin.request('GET', '/status', z.array(SourceStatus))).map((status) => [
      status.name,
      asSeenByUser(status),
    ]),
  );

export const postServer = (admin: AdminClient, entry: unknown): Promise<ShownServer> =>
  admin.request('POST', '/servers', ShownServer, entry);
