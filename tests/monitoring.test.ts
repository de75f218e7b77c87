import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { buses, startGateway } from './support/gateway.ts';
import { postModern } from './support/raw-http.ts';

const SERVER = `
require('readline').createInterface(process.stdin).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  if (params?.name === 'exit') process.exit(1);
  const results = {
    initialize: { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo: { name: 's', version: '1' } },
    'tools/list': { tools: ['meta', 'fail', 'hang', 'exit'].map((name) => ({ name, inputSchema: { type: 'object' } })) },
    'tools/call': { content: [{ type: 'text', text: JSON.stringify(params?._meta ?? {}) }], isError: params?.name === 'fail' },
  };
  if (id !== undefined && params?.name !== 'hang') console.log(JSON.stringify({ jsonrpc: '2.0', id, result: results[method] ?? {} }));
});`;

const server = { name: 'a 서버', prefix: '', command: process.execPath, args: ['-e', SERVER] };

const caller =
  ({ mcpUrl, key }) =>
  (name, params = {}, options = {}) =>
    postModern(mcpUrl, 'tools/call', { name, ...params }, { key, ...options });

async function startCollector() {
  const spans: any[] = [];
  const collector = createServer((request, response) => {
    void json(request).then(({ resourceSpans }: any) => {
      for (const { resource, scopeSpans } of resourceSpans) {
        const service = resource.attributes.find(({ key }) => key === 'service.name').value.stringValue;
        spans.push(...scopeSpans.flatMap((scope) => scope.spans).map((span) => ({ ...span, service })));
      }
      response.end('{}');
    });
  }).listen(0, '127.0.0.1');
  onTestFinished(() => collector.close().closeAllConnections());
  await once(collector, 'listening');
  return { spans, url: `http://127.0.0.1:${(collector.address() as any).port}` };
}

describe.each(buses)('on %s', (bus) => {
  test('one scrape counts the whole stack, and a failure has one id in every log', async () => {
    const gateway = await startGateway({ bus, servers: [server], replicas: { dispatcher: 2 } });
    const call = caller(gateway);
    const scrape = (key) =>
      fetch(`${gateway.url}/metrics`, { headers: key && { authorization: `Bearer ${key}` } });
    async function total(name, labels = '') {
      const lines = (await (await scrape(gateway.key)).text()).split('\n');
      const samples = lines.filter(
        (line) => line.startsWith(`${name}{`) && line.includes('source="a 서버"') && line.includes(labels),
      );
      return samples.reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
    }

    for (const name of ['meta', 'meta', 'meta', 'fail']) await call(name);
    const hanging = call('hang', { arguments: { note: 'a-private-argument' } });
    await expect.poll(() => total('toolbus_calls_in_flight')).toBe(1);
    expect(await total('toolbus_instances')).toBe(2);
    await Promise.all([call('exit'), hanging]);

    const counts = await Promise.all(
      ['ok', 'error', 'failed'].map((result) => total('toolbus_calls_total', `result="${result}"`)),
    );
    expect(counts).toEqual([3, 1, 2]);
    expect(await total('toolbus_call_duration_seconds_bucket', 'le="+Inf"')).toBe(6);
    expect(await total('toolbus_calls_in_flight')).toBe(0);
    expect([(await scrape(undefined)).status, (await scrape(await gateway.createKey('ana'))).status]).toEqual(
      [401, 403],
    );

    const failures = () =>
      gateway.logs
        .split('\n')
        .filter((line) => line.includes('call failed'))
        .map((line) => JSON.parse(line));
    await expect.poll(() => failures().length).toBe(6);
    const { requestId } = failures()[0];
    expect(
      failures()
        .filter((line) => line.requestId === requestId)
        .map(({ service }): string => service)
        .toSorted(),
    ).toEqual(['dispatcher', 'tool-host', 'transport']);
    expect(gateway.logs).not.toContain('a-private-argument');
  });

  test("a trace runs from the client's span through each service to the server", async () => {
    const { spans, url } = await startCollector();
    const gateway = await startGateway({ bus, servers: [server], args: ['--otlp-endpoint', url] });
    const [traceId, clientSpan] = ['4bf92f3577b34da6a3ce929d0e0e4736', '00f067aa0ba902b7'];
    const { message } = await caller(gateway)('meta', {
      _meta: { traceparent: `00-${traceId}-${clientSpan}-01` },
    });
    await gateway.stop();

    const childOf = (parent) =>
      spans.find((span) => span.traceId === traceId && span.parentSpanId === parent);
    const transport = childOf(clientSpan);
    const dispatcher = childOf(transport.spanId);
    const host = childOf(dispatcher.spanId);
    expect([transport, dispatcher, host].map(({ service, name }) => `${service} ${name}`)).toEqual(
      ['transport', 'dispatcher', 'tool-host'].map((service) => `toolbus-${service} tools/call meta`),
    );
    expect(JSON.parse(message.result.content[0].text)).toEqual({
      traceparent: `00-${traceId}-${host.spanId}-01`,
    });
  });
});
