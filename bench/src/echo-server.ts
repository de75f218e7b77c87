// The stdio server behind every contender, in both eras. It uses no library, so that it starts and answers
// in as little of the measured time as it can.

interface Request {
  readonly id?: string | number;
  readonly method: string;
  readonly params?: {
    readonly protocolVersion?: string;
    readonly arguments?: { readonly message?: string };
    readonly _meta?: Readonly<Record<string, unknown>>;
  };
}

const capabilities = { tools: {} };
const serverInfo = { name: 'echo', version: '1.0.0' };
const tool = { name: 'echo', inputSchema: { type: 'object', properties: { message: { type: 'string' } } } };
const cacheable = { ttlMs: 60_000, cacheScope: 'public' };

function resultOf({ method, params }: Request): object | undefined {
  switch (method) {
    case 'tools/call':
      return { content: [{ type: 'text', text: params?.arguments?.message }] };
    case 'tools/list':
      return { tools: [tool], ...cacheable };
    case 'initialize':
      return { protocolVersion: params?.protocolVersion, capabilities, serverInfo };
    case 'server/discover':
      return { supportedVersions: ['2026-07-28'], capabilities, ...cacheable };
    case 'ping':
      return {};
    default:
      return undefined;
  }
}

function answer(line: string): string {
  const request: Request = JSON.parse(line);
  if (request.id === undefined) return '';
  const result = resultOf(request);
  const isModern = request.params?._meta?.['io.modelcontextprotocol/protocolVersion'] !== undefined;
  const outcome = result
    ? { result: isModern ? { resultType: 'complete', ...result } : result }
    : { error: { code: -32601, message: 'Method not found' } };
  return `${JSON.stringify({ jsonrpc: '2.0', id: request.id, ...outcome })}\n`;
}

let partial = '';
process.stdin.setEncoding('utf8').on('data', (text: string) => {
  const lines = text.split('\n');
  lines[0] = partial + lines[0];
  partial = lines.pop() ?? '';
  if (lines.length > 0) process.stdout.write(lines.map(answer).join(''));
});
