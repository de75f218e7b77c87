// The thread of one script.
import { parentPort, workerData } from 'node:worker_threads';
import { limits as gatewayLimits, MiB } from '@toolbus/contracts';
import type { QuickJSHandle } from 'quickjs-emscripten-core';
import { shortened } from '../text.ts';
import { BIG_MARK, markBigIntegers, unmarkBigIntegers } from './big-integers.ts';
import { openEngine } from './engine.ts';
import { type Answer, type FromScript, Script, ToScript } from './messages.ts';
import { PRELUDE } from './prelude.ts';
import { valueOfResult } from './result-value.ts';
import { trackErrors } from './track-errors.ts';

const CALLS_AT_ONCE = 8;
const LOG_LENGTH = 16 * 1024;
const RETURN_MIB = 8;

type ToolCall = Extract<FromScript, { type: 'call' }>;

const { code, toolNames, limits } = Script.parse(workerData);
// oxlint-disable-next-line unicorn/require-post-message-target-origin -- a thread has no origin
const send = (message: FromScript): void => parentPort?.postMessage(message);

function end(answer: Answer): never {
  send({ type: 'end', ...answer });
  // In a worker, this ends only the thread.
  process.exit();
}

const fail = (text: string): never => end({ failed: true, text });
const outOfMemory = (): never =>
  fail(`The script ran out of its ${limits.memoryMiB} MiB of memory ("codeLimits.memoryMiB").`);

const vm = await openEngine(limits.memoryMiB, outOfMemory);
const textOf = (json: QuickJSHandle): string => unmarkBigIntegers(String(JSON.parse(vm.getString(json))));

/** In the order made. The first few are under way, and the rest wait for them. */
const calls: ToolCall[] = [];
let callCount = 0;
let heldLength = 0;
let logRoom = LOG_LENGTH;
let returned: Answer | undefined;

function call(name: QuickJSHandle, json: QuickJSHandle): QuickJSHandle {
  if (++callCount > limits.calls)
    fail(`The script tried more than its ${limits.calls} tool calls ("codeLimits.calls").`);
  const args = unmarkBigIntegers(vm.getString(json));
  if (Buffer.byteLength(args) > gatewayLimits.messageBytes)
    fail(`A call's arguments may take ${gatewayLimits.messageBytes / MiB} MiB at most.`);
  const made: ToolCall = { type: 'call', id: callCount, name: shortened(vm.getString(name), 200), args };
  heldLength += args.length;
  if (heldLength > limits.memoryMiB * MiB) outOfMemory();
  if (calls.push(made) <= CALLS_AT_ONCE) send(made);
  return vm.newNumber(made.id);
}

function log(line: string): void {
  if (logRoom <= 0) return;
  send({ type: 'log', line: shortened(line, logRoom) });
  logRoom -= line.length + 1;
  if (logRoom <= 0)
    send({ type: 'log', line: `The log ends here, at its limit of ${LOG_LENGTH} characters.` });
}

function finish(failed: QuickJSHandle, json: QuickJSHandle): void {
  const text = textOf(json);
  if (vm.getNumber(failed)) fail(shortened(text, LOG_LENGTH));
  if (Buffer.byteLength(JSON.stringify(text)) > RETURN_MIB * MiB)
    fail(`The script returned more than ${RETURN_MIB} MiB. Return only what you need.`);
  returned = { failed: false, text };
}

const guest = vm
  .callFunction(vm.evalCode(PRELUDE, 'prelude.js').unwrap(), vm.undefined, [
    vm.newFunction('call', call),
    vm.newFunction('log', (json) => log(textOf(json))),
    vm.newFunction('finish', finish),
    vm.newString(BIG_MARK),
    vm.newString(JSON.stringify(toolNames)),
  ])
  .unwrap();

/** Lets the script run until it waits. It ends once it has returned and its calls have, so none is cut short. */
function resume(method: 'start' | 'answer', args: QuickJSHandle[]): void {
  vm.callMethod(guest, method, args).unwrap().dispose();
  for (const handle of args) handle.dispose();
  vm.runtime.executePendingJobs().unwrap();
  if (calls.length > 0) return;
  const answer = returned ?? fail('The script waits for a promise that nothing will settle.');
  const unhandled = textOf(vm.callMethod(guest, 'unhandled').unwrap());
  if (unhandled === '') end(answer);
  fail(
    shortened(
      `Nothing awaited or caught this error:\n${unhandled}\nThe script itself ended with: ${answer.text}`,
      LOG_LENGTH,
    ),
  );
}

parentPort?.on('message', (message) => {
  const { id, ...answer } = ToScript.parse(message);
  const [done] = calls.splice(
    calls.findIndex((each) => each.id === id),
    1,
  );
  heldLength -= done?.args.length ?? 0;
  const next = calls[CALLS_AT_ONCE - 1];
  if (next) send(next);

  const { failed, text } = answer.failed ? answer : valueOfResult(answer.text);
  const problem = `${done?.name} failed: ${text}`;
  const json = failed ? JSON.stringify(problem) : markBigIntegers(text);
  resume('answer', [vm.newNumber(id), vm.newNumber(Number(failed)), vm.newString(json)]);
});

// Models often send a Markdown block, whose fences would read as template strings.
const body = /^```\w*(\r?\n.*\n)```$/s.exec(code.trim())?.[1] ?? code;
// On the script's first line, so that errors give its own line numbers.
const compiled = vm.evalCode(trackErrors(`(async () => {${body}\n})`), 'script.js');
resume('start', compiled.error ? [vm.undefined, compiled.error] : [compiled.value]);
