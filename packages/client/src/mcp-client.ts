import { ALL_PROFILE, ErrorCode, type JsonText, PRODUCT, ToolbusError } from '@toolbus/contracts';
import {
  asObject,
  headerParamsOf,
  JsonObject,
  MetaKey,
  MODERN,
  modernHeaders,
  Notification,
  paramHeadersFor,
  requestText,
} from '@toolbus/protocol';
import * as z from 'zod';
import { eventsIn, pause } from './events.ts';
import {
  type Answer,
  ContentBlock,
  Contents,
  notAGateway,
  parseJson,
  Progress,
  Question,
  refusalIn,
  Tool,
  type ToolResult,
} from './messages.ts';

export interface CallOptions {
  /** Cancels the call. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  /** Without it, the tool is told that nobody can be asked. */
  readonly ask?: (question: Question) => Promise<Answer>;
}

export interface Answered {
  readonly status: number;
  readonly contentType: string | null | undefined;
  readonly text: AsyncIterable<string>;
}

/** Posts to an MCP endpoint, with the caller's key. */
export type Post = (request: {
  method: 'POST';
  headers: Record<string, string>;
  body: string;
  signal?: AbortSignal;
}) => Promise<Answered>;

/** Lists all that the caller may use, even if their profile has models find tools by search. */
export const CATALOG_PATH = `/profiles/${ALL_PROFILE}/mcp`;

const REPEAT_MS = 250;

const Questions = z.record(z.string(), z.object({ params: Question }));
const Content = z.array(ContentBlock).catch([]);

/** A client of the gateway's own endpoints. Unlike the SDK's, it keeps arguments and results as the text they are. */
export class McpClient {
  readonly #post: Post;
  readonly #name: string;

  /** `name` is what the audit log calls this client. */
  constructor(name: string, post: Post) {
    this.#name = name;
    this.#post = post;
  }

  async listTools(): Promise<Tool[]> {
    return z.array(Tool).parse((await this.#request('tools/list', new JsonObject())).value('tools'));
  }

  async readResource(uri: string): Promise<Contents[]> {
    const result = await this.#request('resources/read', new JsonObject().setValue('uri', uri));
    return z.array(Contents).parse(result.value('contents'));
  }

  async callTool(tool: Tool, args: JsonText, options: CallOptions = {}): Promise<ToolResult> {
    const call = (): JsonObject => new JsonObject().setValue('name', tool.name).set('arguments', args);
    const headers = paramHeadersFor(headerParamsOf(JSON.stringify(tool)), call().toString());
    let result = await this.#request('tools/call', call(), options, headers);
    while (result.string('resultType') === 'input_required') {
      // With no question, the server only wants to be asked again.
      if (!result.object('inputRequests')?.size) await pause(REPEAT_MS);
      const repeat = call()
        .set('requestState', result.text('requestState'))
        .set('inputResponses', await answerAll(result, options));
      result = await this.#request('tools/call', repeat, options, headers);
    }
    return {
      content: Content.parse(result.value('content')),
      isError: result.value('isError') === true,
      structured: result.text('structuredContent'),
      json: result.toString(),
    };
  }

  async #request(
    method: string,
    params: JsonObject,
    { signal, onProgress, ask }: CallOptions = {},
    paramHeaders?: Record<string, string>,
  ): Promise<JsonObject> {
    params.setValue('_meta', {
      [MetaKey.protocolVersion]: MODERN,
      [MetaKey.clientInfo]: { name: this.#name, version: PRODUCT.version },
      [MetaKey.clientCapabilities]: ask ? { elicitation: { form: {}, url: {} } } : {},
      progressToken: onProgress && 1,
    });
    const response = await this.#post({
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        accept: 'application/json, text/event-stream',
        ...modernHeaders(MODERN, method, params.string('name') ?? params.string('uri'), paramHeaders),
      },
      body: requestText(1, method, params.toString()),
      signal,
    });
    const reply = await finalMessage(response, onProgress).catch(() => {
      signal?.throwIfAborted();
      return undefined;
    });
    if (reply === undefined) {
      const message = 'The connection to the gateway was lost before its reply. The request may have run.';
      throw new ToolbusError(ErrorCode.OutcomeUnknown, message);
    }
    const result =
      response.status < 300 && reply.startsWith('{') ? asObject(reply)?.object('result') : undefined;
    if (result) return result;
    throw refusalIn(parseJson(reply)) ?? notAGateway(response.status);
  }
}

async function finalMessage({ contentType, text }: Answered, onProgress: CallOptions['onProgress']) {
  if (contentType !== 'text/event-stream') {
    let whole = '';
    for await (const chunk of text) whole += chunk;
    return whole;
  }
  let reply: JsonText | undefined;
  for await (const data of eventsIn(text)) {
    const message = JsonObject.parse(data);
    if (!message.has('method')) reply = data;
    if (message.string('method') !== Notification.progress) continue;
    const { data: progress } = Progress.safeParse(message.value('params'));
    if (progress) onProgress?.(progress);
  }
  return reply;
}

async function answerAll(result: JsonObject, { ask }: CallOptions): Promise<JsonObject | undefined> {
  if (!result.has('inputRequests')) return undefined;
  const { data: questions } = Questions.safeParse(result.value('inputRequests'));
  if (!questions || !ask)
    throw new ToolbusError(ErrorCode.Invalid, 'The tool asked a question that cannot be answered here.');
  const answers = new JsonObject();
  for (const [key, { params }] of Object.entries(questions)) {
    const answer = await ask(params);
    const content = answer.action === 'accept' ? answer.content : undefined;
    answers.set(key, new JsonObject().setValue('action', answer.action).set('content', content));
  }
  return answers;
}
