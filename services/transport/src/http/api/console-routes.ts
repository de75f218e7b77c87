import type { Bus } from '@toolbus/bus';
import {
  CallMinute,
  checkReplica,
  deleteUsableFile,
  describeReplica,
  Finding,
  getCallHistory,
  HISTORY_MINUTES,
  listUsableFiles,
  ReplicaInfo,
  type RequestContract,
  SignInToken,
} from '@toolbus/contracts';
import * as z from 'zod';
import { createSignInToken } from '../sign-in.ts';
import { route } from './route.ts';

const DESCRIBE_MS = 2000;
const CHECK_MS = 25_000;

function askEach<Reply>(
  bus: Bus,
  contract: RequestContract<object, Reply>,
  timeoutMs: number,
  ifSilent: (replica: string) => Reply[] = () => [],
): Promise<Reply[]> {
  const signal = AbortSignal.timeout(timeoutMs);
  const ask = (replica: string): Promise<Reply[]> =>
    bus.request(contract, {}, { replica, signal }).then(
      (reply) => [reply],
      () => ifSilent(replica),
    );
  return Promise.all(bus.replicas(contract).toSorted().map(ask)).then((replies) => replies.flat());
}

function lastHour(recorded: readonly CallMinute[]): CallMinute[] {
  const first = Math.floor(Date.now() / 60_000) - HISTORY_MINUTES + 1;
  return Array.from({ length: HISTORY_MINUTES }, (_, index) => {
    const minute = first + index;
    const parts = recorded.filter((each) => each.minute === minute);
    const sum = (field: keyof CallMinute): number => parts.reduce((total, part) => total + part[field], 0);
    return { minute, calls: sum('calls'), errors: sum('errors'), seconds: sum('seconds') };
  });
}

const silence = (replica: string): Finding => ({
  check: 'gateway',
  subject: replica,
  level: 'problem',
  message: 'This replica did not finish its checks.',
  remedy: 'Read its log, and restart it if it is stuck.',
});

export const consoleRoutes = [
  route({
    method: 'GET',
    path: '/hosts',
    access: 'admin',
    summary: 'List the live processes, and the services that each runs',
    response: z.array(ReplicaInfo),
    handle: ({ bus }) => askEach(bus, describeReplica, DESCRIBE_MS),
  }),
  route({
    method: 'GET',
    path: '/checks',
    access: 'admin',
    summary: 'Have each host try its config file, sandbox and Chromium',
    response: z.array(Finding),
    handle: async ({ bus }) =>
      (await askEach(bus, checkReplica, CHECK_MS, (replica) => [[silence(replica)]])).flat(),
  }),
  route({
    method: 'GET',
    path: '/call-history',
    access: 'admin',
    summary: "Count the last hour's calls by minute, as the live dispatchers saw them",
    response: z.array(CallMinute),
    handle: async ({ bus }) => lastHour((await askEach(bus, getCallHistory, DESCRIBE_MS)).flat()),
  }),
  route({
    method: 'POST',
    path: '/sign-in-tokens',
    access: 'admin',
    summary: 'Make the token of a one-time link to the console, which POST /sign-in trades for a key',
    response: SignInToken,
    status: 201,
    handle: async ({ bus }) => ({ token: await createSignInToken(bus) }),
  }),
  route({
    method: 'GET',
    path: '/files',
    access: 'user',
    summary: 'List your saved files, the newest first',
    response: listUsableFiles.reply,
    handle: ({ bus, caller }) => bus.request(listUsableFiles, { caller }),
  }),
  route({
    method: 'DELETE',
    path: '/files/{path}',
    access: 'user',
    summary: 'Delete one of your saved files',
    handle: ({ bus, caller, param }) => bus.request(deleteUsableFile, { caller, path: param('path') }),
  }),
];
