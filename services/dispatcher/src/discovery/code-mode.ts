import {
  type ClientCall,
  ErrorCode,
  type JsonText,
  type Outcome,
  ToolbusError,
  type Update,
} from '@toolbus/contracts';
import { runScript, type ScriptEnd } from '@toolbus/discovery';
import { complete, JsonObject, Notification, readError } from '@toolbus/protocol';
import { type OuterCall, textBlocks } from './outer-call.ts';

// Each holds a thread, and may keep a core busy.
const SCRIPTS_OF_USER = 4;
const SCRIPTS_IN_ALL = 16;

/** Progress must rise, and each tool counts from its own start: so the script's counts the reports. */
function progressOfScript({ context }: OuterCall): (tool: string, update: Update) => void {
  let progress = 0;
  return (tool, update) => {
    if (update.method !== Notification.progress) return context.update(update);
    const detail = JsonObject.parse(update.body).string('message');
    const message = detail === undefined ? tool : `${tool}: ${detail}`;
    context.update({ method: update.method, body: JSON.stringify({ progress: ++progress, message }) });
  };
}

function toolCaller(outer: OuterCall) {
  const { call, dispatcher, offer } = outer;
  const { caller, scope, client, method, trace, wantsProgress, meta } = call;
  const report = progressOfScript(outer);

  return async (target: string, args: JsonText, signal: AbortSignal): Promise<JsonText> => {
    const body = JsonObject.parse(`{"arguments":${args}}`).toPayload();
    const inner: ClientCall = { caller, scope, client, method, trace, wantsProgress, meta, target, body };
    const context = { signal, update: (update: Update) => report(target, update) };
    const outcome = await dispatcher.callInner(inner, context, 'run_code');
    if (outcome.type === 'complete') return outcome.body.toString();
    if (outcome.type === 'error') throw readError(outcome.body);

    // The answer would come as a new request, perhaps to another replica, and a script cannot move there.
    const { requestState } = outcome;
    if (requestState !== undefined)
      await dispatcher.callInner({ ...inner, requestState, abandoned: true }, context, 'run_code');
    const way = offer.isSearch ? 'with call_tool' : 'directly';
    throw new Error(`It asks the client a question, which a script cannot pass on. Call it ${way}.`);
  };
}

function replyOf({ failed, text, log, callCount }: ScriptEnd): Outcome {
  const texts = [text];
  if (failed && callCount > 0) texts.push(`Tool calls already made, and not undone: ${callCount}.`);
  if (log.length > 0) texts.push(`Log:\n${log.join('\n')}`);
  return complete({ content: textBlocks(texts), isError: failed || undefined });
}

export class CodeMode {
  readonly #workerFile: string;
  readonly #running = new Set<OuterCall>();

  constructor(workerFile: string) {
    this.#workerFile = workerFile;
  }

  async run(outer: OuterCall, code: string): Promise<Outcome> {
    const { call, context, view, offer } = outer;
    this.#checkRoom(call.caller.id);
    this.#running.add(outer);
    try {
      const toolNames = view.routes('tools').map(({ published }) => published);
      const host = { workerFile: this.#workerFile, signal: context.signal, callTool: toolCaller(outer) };
      return replyOf(await runScript({ code, toolNames, limits: offer.codeLimits }, host));
    } finally {
      this.#running.delete(outer);
    }
  }

  #checkRoom(user: string): void {
    const isOwn = [...this.#running].filter(({ call }) => call.caller.id === user).length >= SCRIPTS_OF_USER;
    if (!isOwn && this.#running.size < SCRIPTS_IN_ALL) return;
    const whose = isOwn ? `You have ${SCRIPTS_OF_USER}` : `Toolbus has ${SCRIPTS_IN_ALL}`;
    throw new ToolbusError(
      ErrorCode.RateLimited,
      `${whose} scripts running, which is the limit, so this one did not run. Try again when one has ended.`,
      { retryAfterMs: 1000 },
    );
  }
}
