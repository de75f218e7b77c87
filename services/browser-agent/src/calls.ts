import { follow } from '@toolbus/async';
import type { Handler, HandlerContext } from '@toolbus/bus';
import {
  BROWSER_SOURCE,
  type Call,
  ErrorCode,
  hasCode,
  isRecord,
  type Outcome,
  sourceCall,
  ToolbusError,
  type Update,
} from '@toolbus/contracts';
import type { HandlerContext as ToolContext } from '@toolbus/plugin-sdk';
import type { Runner } from '@toolbus/plugin-sdk/runner';
import { complete, failure, JsonObject, Notification, toolError, unknownMethod } from '@toolbus/protocol';
import type { Agent } from './agent.ts';
import { readResource } from './resources.ts';
import { agentOf, noSuchSession } from './sessions/ids.ts';
import { tools } from './tools/index.ts';
import { definitionOf } from './tools/tool.ts';

async function loadRunner(agent: Agent): Promise<Runner> {
  const { createRunner } = await import('@toolbus/plugin-sdk/runner');
  const checked = tools.map((tool) => {
    const { name, inputSchema } = definitionOf(tool);
    return { name, inputSchema: { ...inputSchema, ...tool.conditions } };
  });
  const handlers = tools.map(({ name, run }) => [
    name,
    (args: unknown, { caller, signal, progress }: ToolContext) =>
      run(args, { ...agent, user: caller, signal, progress }),
  ]);
  return createRunner(
    { tools: checked, resources: [], prompts: [] },
    Object.fromEntries(handlers),
    'The browser',
  );
}

const ignore = (): void => {};
const NO_LOG = Object.assign(() => {}, { debug: ignore, info: ignore, warn: ignore, error: ignore });

const contextFor = (call: Call, { signal, update }: HandlerContext<Update>): ToolContext => ({
  signal: follow(signal).signal,
  // Sessions and files belong to the id, which never changes.
  caller: call.caller.id,
  log: NO_LOG,
  settings: {},
  secrets: {},
  folders: { read: [], write: [], except: [] },
  progress(progress, total, message) {
    if (call.wantsProgress)
      update({ method: Notification.progress, body: JSON.stringify({ progress, total, message }) });
  },
  ask: () => Promise.resolve({ action: 'cancel' }),
});

/** Serves the source. A call for another agent's session is passed on to that agent. */
export function createCallHandler(agent: Agent): Handler<Call, Outcome, Update> {
  const { bus } = agent;
  const contract = sourceCall(BROWSER_SOURCE);
  let runner: Promise<Runner> | undefined;

  return async (call, context) => {
    const { method, target = '' } = call;
    if (method === 'resources/read') return readResource(agent.files, call.caller.id, target);
    if (method !== 'tools/call') throw unknownMethod(method);

    const given = JsonObject.parse(call.body).value('arguments');
    // Models often send null for an argument that they mean to leave out.
    const args = Object.fromEntries(
      Object.entries(isRecord(given) ? given : {}).filter(([, value]) => value !== null),
    );
    const id = typeof args.session_id === 'string' ? args.session_id : '';
    const replica = agentOf(id);
    if (replica !== undefined && replica !== bus.replica) {
      return bus.request(contract, call, { ...context, replica }).catch((error: unknown) => {
        if (!hasCode(error, ErrorCode.Unavailable)) throw error;
        return toolError(noSuchSession(id, 'its browser agent has stopped').message);
      });
    }

    const run = await (runner ??= loadRunner(agent));
    try {
      return complete(await run(method, target, args, contextFor(call, context)));
    } catch (error) {
      if (!(error instanceof ToolbusError)) throw error;
      return { ...failure(error), fault: 'invalid-arguments' };
    }
  };
}
