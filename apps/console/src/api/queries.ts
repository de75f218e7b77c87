import { useQuery } from '@tanstack/react-query';
import {
  CallMinute,
  Caller,
  CredentialsInfo,
  PendingTool,
  ReplicaInfo,
  SavedFileInfo,
  ShownProfile,
  ShownServer,
  SourceStatus,
  UserInfo,
} from '@toolbus/contracts';
import * as z from 'zod';
import { mcpClient, request } from './requests.ts';

/** For what no event tells of. */
const POLL_MS = 5000;

const hookFor =
  <Reply>(path: string, reply: z.ZodType<Reply>, refetchInterval?: number) =>
  (enabled = true) =>
    useQuery({ queryKey: [path], queryFn: () => request('GET', path, reply), refetchInterval, enabled });

export const useMe = hookFor('/me', Caller);
export const useStatuses = hookFor('/status', z.array(SourceStatus), POLL_MS);
export const useServers = hookFor('/servers', z.array(ShownServer));
export const useHosts = hookFor('/hosts', z.array(ReplicaInfo), POLL_MS);
export const useCallHistory = hookFor('/call-history', z.array(CallMinute), POLL_MS);
export const usePendingTools = hookFor('/pins', z.array(PendingTool), POLL_MS);
export const useUsers = hookFor('/users', z.array(UserInfo));
export const useProfiles = hookFor('/profiles', z.array(ShownProfile));
export const useCredentials = hookFor('/credentials', z.array(CredentialsInfo), POLL_MS);
export const useFiles = hookFor('/files', z.array(SavedFileInfo));

export const useIsAdmin = (): boolean => useMe(false).data?.admin ?? false;

export const useTools = (source?: string) =>
  useQuery({
    queryKey: ['/mcp', source],
    queryFn: () => mcpClient(source).listTools(),
    refetchInterval: 3 * POLL_MS,
  });
