// The legacy server behind the wide suite: `server.js [--port N] [--tools N] [--resources N] [--scheme S]`.
// Over HTTP it answers with JSON, or at /stream with an event stream.
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { cut, fill, HOLE } from './cut-out.ts';
import { onLines, writeAll } from './lines.ts';
import { isShape, sample } from './samples.ts';

interface Request {
  readonly id?: string | number;
  readonly method: string;
  readonly params?: {
    readonly protocolVersion?: string;
    readonly name?: string;
    readonly uri?: string;
    readonly arguments?: { readonly steps?: number };
    readonly _meta?: { readonly progressToken?: unknown };
  };
}

type Send = (parts: Buffer[]) => void;

const text = { type: 'string' } as const;
const {
  port,
  scheme = 'bench',
  ...counts
} = parseArgs({
  options: { port: text, tools: text, resources: text, scheme: text },
}).values;

const many = <Item>(count: string | undefined, make: (n: number) => Item): Item[] =>
  Array.from({ length: Number(count ?? 0) }, (_, n) => make(n));

/** About 900 bytes, so that 10,000 are more than 8 MiB. */
const toolNamed = (name: string): object => ({
  name,
  description: `${name}: ${'Finds the records that match a query, newest first. 조건에 맞는 기록을 찾습니다. '.repeat(5)}`,
  inputSchema: {
    type: 'object',
    properties: Object.fromEntries(
      many('5', (n) => [`field_${n}`, { type: 'string', description: `Filter ${n}, such as "open".` }]),
    ),
  },
});

const tools = ['echo', 'count', 'grow', ...many(counts.tools, (n) => `find_${n}`).slice(3)].map(toolNamed);
const resources = many(counts.resources, (n) => ({ uri: `${scheme}://notes/${n}`, name: `Note ${n}` }));
const resourceTemplates = [
  { uriTemplate: `${scheme}://samples/{shape}/{bytes}`, name: 'Sample' },
  ...many(counts.resources, (n) => ({
    uriTemplate: `${scheme}://t${n}/{shape}/{bytes}`,
    name: `Table ${n}`,
  })),
];
const capabilities = { tools: { listChanged: true }, resources: {} };
const samples = new Map<string, Buffer>();

function sampleAt(uri: string): Buffer | undefined {
  const [shape = '', bytes] = uri.split('/').slice(-2);
  if (!samples.has(uri) && isShape(shape)) samples.set(uri, sample(shape, Number(bytes)));
  return samples.get(uri);
}

function callTool({ params }: Request, value: Buffer | undefined, send: Send): object {
  const notify = (method: string, more?: object): void =>
    send(fill({ jsonrpc: '2.0', method, params: more }));
  for (let progress = 1; progress <= (params?.arguments?.steps ?? 0); progress++)
    notify('notifications/progress', { progressToken: params?._meta?.progressToken, progress });
  if (params?.name === 'grow') {
    tools.push(toolNamed(`grown_${tools.length}`));
    notify('notifications/tools/list_changed');
  }
  if (value?.toString('latin1', 0, 1) === '[') return { content: [], structuredContent: { value: HOLE } };
  return { content: [{ type: 'text', text: value ? HOLE : 'done' }] };
}

function resultOf(request: Request, value: Buffer | undefined, send: Send): object {
  const { method, params } = request;
  switch (method) {
    case 'initialize':
      return {
        result: {
          protocolVersion: params?.protocolVersion,
          capabilities,
          serverInfo: { name: 'wide', version: '1.0.0' },
        },
      };
    case 'tools/call':
      return { result: callTool(request, value, send) };
    case 'tools/list':
      return { result: { tools } };
    case 'resources/list':
      return { result: { resources } };
    case 'resources/templates/list':
      return { result: { resourceTemplates } };
    case 'resources/read':
      return { result: { contents: [{ uri: params?.uri, text: HOLE }] } };
    case 'ping':
      return { result: {} };
    default:
      return { error: { code: -32601, message: 'Method not found' } };
  }
}

const [BEFORE_VALUE, AFTER_VALUE] = ['"arguments":{"value":', ',"end":true}'];

function answer(line: Buffer, send: Send): void {
  const found = line.indexOf(BEFORE_VALUE);
  const [start, end] = [found + BEFORE_VALUE.length, line.lastIndexOf(AFTER_VALUE)];
  const request: Request = JSON.parse(found === -1 ? line.toString() : cut(line, start, end));
  if (request.id === undefined) return;
  const value = found === -1 ? sampleAt(request.params?.uri ?? '') : line.subarray(start, end);
  send(fill({ jsonrpc: '2.0', id: request.id, ...resultOf(request, value, send) }, value));
}

if (port === undefined) {
  onLines(process.stdin, (line) => answer(line, (parts) => writeAll(process.stdout, [...parts, '\n'])));
} else {
  createServer((request, response) => {
    if (request.method !== 'POST') return void response.writeHead(405).end();
    const isStream = request.url === '/stream';
    response.setHeader('content-type', isStream ? 'text/event-stream' : 'application/json');
    void buffer(request).then((body) => {
      answer(body, (parts) => writeAll(response, isStream ? ['data: ', ...parts, '\n\n'] : parts));
      if (!response.headersSent) response.statusCode = 202;
      return response.end();
    });
  }).listen(Number(port), '127.0.0.1');
}
