// The process that runs one plugin group. To the tool host it is a legacy MCP server, since that era lets a
// handler await an answer in the middle of a call.
import { Socket } from 'node:net';
import { pathToFileURL } from 'node:url';
import { deferred, type Deferred } from '@toolbus/async';
import {
  ErrorCode,
  isRecord,
  type JsonText,
  type LogLevel,
  messageOf,
  ToolbusError,
  type WorkerSetup,
} from '@toolbus/contracts';
import {
  ELICIT,
  errorText,
  LineWriter,
  type Message,
  MetaKey,
  NEWEST_LEGACY,
  Notification,
  notificationText,
  parseMessage,
  readError,
  readLines,
  type RequestMessage,
  requestText,
  resultText,
  TARGET_PARAM,
} from '@toolbus/protocol';
import type { Answer, HandlerContext } from './handler.ts';
import { createRunner, type Runner } from './runner.ts';

const channel = new Socket({ fd: 3 });
const writer = new LineWriter(channel);
const calls = new Map<JsonText, AbortController>();
const questions = new Map<JsonText, Deferred<Answer>>();
let lastQuestion = 0;
let group: { setup: WorkerSetup; runner: Promise<Runner> } | undefined;

async function load({ manifest, entry, shownEntry }: WorkerSetup): Promise<Runner> {
  const module: unknown = await import(pathToFileURL(entry).href).catch((error: unknown) => {
    console.error(error);
    throw new ToolbusError(ErrorCode.Invalid, `${shownEntry} could not be loaded: ${messageOf(error)}`);
  });
  return createRunner(manifest, isRecord(module) ? module.default : undefined, shownEntry);
}

function contextFor(
  { id, params }: RequestMessage,
  controller: AbortController,
  setup: WorkerSetup,
): HandlerContext {
  const meta = params.object('_meta');
  const progressToken = meta?.value('progressToken');
  const _meta = { [MetaKey.relatedRequest]: Number(id) };
  function notify(method: string, message: object): void {
    if (!calls.has(id)) return;
    writer.write(notificationText(method, JSON.stringify(message)));
    // A handler that reports from a busy loop never lets the event loop turn.
    writer.flush();
  }
  const logAt = (level: LogLevel) => (data: unknown) =>
    notify(Notification.log, { level, data: data instanceof Error ? data.stack : (data ?? null), _meta });

  return {
    signal: controller.signal,
    settings: setup.settings,
    secrets: setup.secrets,
    folders: setup.folders,
    caller: meta?.string(MetaKey.caller) ?? '',
    log: Object.assign(logAt('info'), {
      debug: logAt('debug'),
      info: logAt('info'),
      warn: logAt('warning'),
      error: logAt('error'),
    }),
    progress(progress, total, message) {
      if (progressToken !== undefined)
        notify(Notification.progress, { progressToken, progress, total, message });
    },
    ask(message, requestedSchema = { type: 'object', properties: {} }) {
      const [question, answer] = [String(++lastQuestion), deferred<Answer>()];
      questions.set(question, answer);
      writer.write(
        requestText(question, ELICIT, JSON.stringify({ mode: 'form', message, requestedSchema, _meta })),
      );
      return answer.promise;
    },
  };
}

async function resultFor(request: RequestMessage, controller: AbortController): Promise<object> {
  const { method, params } = request;
  if (!group) throw new Error('The worker was not set up.');
  const run = await group.runner;
  if (method === 'ping') return {};
  if (method === 'initialize') {
    const { name, version } = group.setup.manifest;
    return { protocolVersion: NEWEST_LEGACY, capabilities: {}, serverInfo: { name, version } };
  }
  const args = params.value('arguments');
  return run(
    method,
    params.string(TARGET_PARAM.get(method) ?? '') ?? '',
    isRecord(args) ? args : {},
    contextFor(request, controller, group.setup),
  );
}

async function respond(request: RequestMessage): Promise<void> {
  const controller = new AbortController();
  calls.set(request.id, controller);
  let response: JsonText;
  try {
    response = resultText(request.id, JSON.stringify(await resultFor(request, controller)));
  } catch (error) {
    response = errorText(
      request.id,
      error instanceof ToolbusError ? error : new ToolbusError(ErrorCode.InternalError, messageOf(error)),
    );
  }
  if (calls.delete(request.id)) writer.write(response);
}

function receive(message: Message): void {
  if (message.kind === 'request') return void respond(message);
  if (message.kind === 'notification') {
    const id = message.method === Notification.cancelled ? message.params.text('requestId') : undefined;
    const controller = calls.get(id ?? '');
    calls.delete(id ?? '');
    return controller?.abort();
  }
  const question = questions.get(message.id);
  questions.delete(message.id);
  if (message.kind === 'result') question?.resolve(JSON.parse(message.result.toString()));
  else question?.reject(message.kind === 'error' ? readError(message.error) : message.error);
}

readLines(
  channel,
  {
    line(text) {
      if (group) return [parseMessage(text)].flat().forEach(receive);
      const setup: WorkerSetup = JSON.parse(text.toString());
      group = { setup, runner: load(setup) };
      // The host hears of it in the answer to `initialize`.
      group.runner.catch(() => {});
    },
    oversized: receive,
  },
  // The host has already applied the limit, before it added fields of its own.
  Infinity,
);
channel.on('close', () => process.exit());
