import { ITEM_KINDS, itemKinds } from '@toolbus/contracts';
import { complete } from '@toolbus/protocol';
import { completeArgument } from './completion.ts';
import { discover } from './discover.ts';
import { list } from './list.ts';
import { listenForChanges } from './listen.ts';
import type { MethodHandler } from './method-handler.ts';
import { callByName, readResource } from './relay.ts';

// A Map, because the client picks the key and "constructor" is on every object.
export const handlers = new Map<string, MethodHandler>([
  ['server/discover', discover],
  ['ping', () => complete({})],
  ...ITEM_KINDS.map((kind): [string, MethodHandler] => [itemKinds[kind].list, list(kind)]),
  ['tools/call', callByName('tools')],
  ['prompts/get', callByName('prompts')],
  ['resources/read', readResource],
  ['completion/complete', completeArgument],
  ['subscriptions/listen', listenForChanges],
]);
