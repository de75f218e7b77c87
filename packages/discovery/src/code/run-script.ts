import { setMaxListeners } from 'node:events';
import { Worker } from 'node:worker_threads';
import { deferred, type Signal, unlessAborted, within } from '@toolbus/async';
import { type JsonText, messageOf } from '@toolbus/contracts';
import { type Answer, FromScript, type Script } from './messages.ts';

/** Well above what QuickJS's own limit lets it use, so that deep recursion is an error in the script. */
const THREAD_STACK_MIB = 64;

export interface ScriptHost {
  /** The built `worker.ts`. */
  readonly workerFile: string;
  readonly signal: Signal;
  /** Gives the tool's result. Its signal aborts when the script ends first. */
  readonly callTool: (name: string, args: JsonText, signal: AbortSignal) => Promise<JsonText>;
}

export interface ScriptEnd extends Answer {
  readonly log: readonly string[];
  readonly callCount: number;
}

/** Runs a script in a thread and an engine of its own, so that it holds nobody up and leaves nothing behind. */
export async function runScript(
  script: Script,
  { workerFile, signal, callTool }: ScriptHost,
): Promise<ScriptEnd> {
  const worker = new Worker(workerFile, {
    workerData: script,
    env: {},
    resourceLimits: { stackSizeMb: THREAD_STACK_MIB },
  });
  const ended = deferred<Answer>();
  const calls = new AbortController();
  setMaxListeners(0, calls.signal);
  const log: string[] = [];
  let callCount = 0;

  async function answer(id: number, name: string, args: JsonText): Promise<void> {
    callCount++;
    const reply = await callTool(name, args, calls.signal).then(
      (text) => ({ failed: false, text }),
      (error: unknown) => ({ failed: true, text: messageOf(error) }),
    );
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a thread has no origin
    worker.postMessage({ id, ...reply });
  }

  worker.on('message', (data) => {
    if (calls.signal.aborted) return;
    const message = FromScript.parse(data);
    if (message.type === 'call') void answer(message.id, message.name, message.args);
    else if (message.type === 'log') log.push(message.line);
    else ended.resolve(message);
  });
  worker.on('error', (error) =>
    ended.resolve({ failed: true, text: `The script's engine stopped: ${messageOf(error)}` }),
  );

  try {
    const { seconds } = script.limits;
    const { failed, text } = (await within(seconds * 1000, unlessAborted(ended.promise, signal))) ?? {
      failed: true,
      text: `The script did not end within its ${seconds} s ("codeLimits.seconds").`,
    };
    return { failed, text, log, callCount };
  } finally {
    calls.abort();
    await worker.terminate();
  }
}
