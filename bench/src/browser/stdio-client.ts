import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { NEWEST_LEGACY, Notification, notificationText, requestText } from '@toolbus/protocol';
import { z } from 'zod';

const CALL_MS = 60_000;

const Message = z.object({
  id: z.number().optional(),
  result: z.unknown().optional(),
  error: z.unknown().optional(),
});
const ToolResult = z.object({
  content: z.array(z.object({ text: z.string().optional() })),
  isError: z.literal(false).optional(),
});

/** An MCP server on standard input, with counts of what it was asked and what it sent. */
export class StdioClient {
  readonly folder: string;
  calls = 0;
  largestReply = 0;
  readonly #child: ChildProcessByStdio<Writable, Readable, Readable>;
  readonly #exited: Promise<unknown>;
  readonly #replies = new EventEmitter();
  #lastId = 0;
  #stderr = '';

  constructor(args: readonly string[], folder: string, variables: NodeJS.ProcessEnv = {}) {
    this.folder = folder;
    const env = { PATH: process.env.PATH, HOME: folder, TMPDIR: process.env.TMPDIR, ...variables };
    this.#child = spawn(process.execPath, args, { cwd: folder, env, stdio: ['pipe', 'pipe', 'pipe'] });
    this.#exited = once(this.#child, 'exit');
    this.#child.stderr.on('data', (text) => (this.#stderr += String(text)));
    createInterface(this.#child.stdout).on('line', (line) => {
      // Some servers print their farewell here.
      if (!line.startsWith('{')) return;
      const { id, result, error } = Message.parse(JSON.parse(line));
      this.#replies.emit(String(id), result ?? error);
    });
  }

  /** Returns the size of its `tools/list`. */
  async connect(): Promise<number> {
    const clientInfo = { name: 'bench', version: '1.0.0' };
    await this.request('initialize', { protocolVersion: NEWEST_LEGACY, capabilities: {}, clientInfo });
    this.#child.stdin.write(`${notificationText(Notification.initialized)}\n`);
    return Buffer.byteLength(JSON.stringify(await this.request('tools/list', {})));
  }

  /** Returns the text of the result, and fails on an error. */
  async call(name: string, args: object): Promise<string> {
    this.calls++;
    const reply = await this.request('tools/call', { name, arguments: args });
    const json = JSON.stringify(reply);
    this.largestReply = Math.max(this.largestReply, Buffer.byteLength(json));
    const result = ToolResult.safeParse(reply).data;
    if (!result) throw new Error(`${name} failed: ${json.slice(0, 500)}`);
    return result.content.map(({ text }) => text).join('\n');
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#child.kill();
    await this.#exited;
  }

  async request(method: string, params: object): Promise<unknown> {
    const id = ++this.#lastId;
    this.#child.stdin.write(`${requestText(id, method, JSON.stringify(params))}\n`);
    const replied = once(this.#replies, String(id), { signal: AbortSignal.timeout(CALL_MS) }).catch(
      () => undefined,
    );
    const reply = await Promise.race([replied, this.#exited.then(() => undefined)]);
    if (!reply)
      throw new Error(`No reply to ${method} ${JSON.stringify(params)}:\n${this.#stderr.slice(-2000)}`);
    return reply[0];
  }
}
