import { once } from 'node:events';
import { request } from 'node:http';
import { describe, expect, test } from 'vitest';
import { vaultServer } from './access/support.ts';
import { buses, startGateway } from './support/gateway.ts';
import { initialize, modernHeaders, post, postModern } from './support/raw-http.ts';

/** `fetch` will not send a Host of our choosing, or announce a body without sending it. */
async function headersOnly(url, headers) {
  const outgoing = request(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
  });
  outgoing.on('error', () => {}).flushHeaders();
  const [response] = await once(outgoing, 'response');
  const text = Buffer.concat(await response.toArray()).toString();
  outgoing.destroy();
  return { status: response.statusCode, text };
}

const call = (params) => `{"jsonrpc":"2.0","id":7,"method":"tools/call","params":${params}}`;

describe.each(buses)('on %s', (bus) => {
  test('bad messages get the right code and name the cause', async () => {
    const { mcpUrl, key } = await startGateway({ bus, groups: ['SampleTools'] });
    const headers = await initialize(mcpUrl, { key });
    const deep = (depth) =>
      call(
        `{"name":"SampleTools_Echo","arguments":{"message":"ok","more":${'['.repeat(depth)}${']'.repeat(depth)}}}`,
      );

    for (const [body, status, code, cause] of [
      ['{"jsonrpc":', 400, -32700, /not valid JSON/],
      ['', 400, -32700, /not valid JSON/],
      [Buffer.from([0x22, 0xff, 0x22]), 400, -32700, /UTF-8/],
      [call('{"name":"SampleTools_Echo","arguments":{"message":"line\nbreak"}}'), 400, -32700, /position/],
      ['42', 400, -32600, /object/],
      ['{"id":1,"method":"ping"}', 400, -32600, /"jsonrpc"/],
      ['{"jsonrpc":"2.0","id":{},"method":"ping"}', 400, -32600, /"id"/],
      ['{"jsonrpc":"2.0","id":1,"method":5}', 400, -32600, /"method"/],
      [call('[]'), 400, -32600, /"params"/],
      [call('{"name":"a","name":"b"}'), 400, -32600, /"name" appears twice/],
      [call('{"name":"SampleTools_Echo","Name":"other"}'), 200, -32600, /only in case/],
      [deep(254), 400, -32600, /256 levels/],
      [deep(1_000_000), 400, -32600, /256 levels/],
      ['{"jsonrpc":"2.0","id":1,"method":"constructor"}', 200, -32601, /constructor/],
      [call('{}'), 200, -32602, /"name"/],
      [call('{"name":"SampleTools_Echo","arguments":"hi"}'), 200, -32602, /"arguments"/],
      [call('{"name":"SampleTools_Ecoh"}'), 200, -32602, /Unknown tool.*Did you mean "SampleTools_Echo"/],
      [call('{"name":"uuid"}'), 200, -32602, /Did you mean "SampleTools_Uuid"/],
    ] as const) {
      expect(await post(mcpUrl, body, { key, headers }), String(body).slice(0, 80)).toMatchObject({
        status,
        message: { error: { code, message: expect.stringMatching(cause) } },
      });
    }

    expect((await post(mcpUrl, deep(253), { key, headers })).message.result.content[0].text).toBe('ok');
    expect(await postModern(mcpUrl, 'no/such', {}, { key })).toMatchObject({
      status: 404,
      message: { id: 1, error: { code: -32601 } },
    });
    expect(await post(mcpUrl, { jsonrpc: '2.0', id: 3, method: 'tools/list' }, { key })).toMatchObject({
      status: 400,
      message: { id: 3, error: { message: expect.stringContaining('"initialize"') } },
    });
  });

  test('a key works as soon as it is made, and stops as soon as it is revoked', async () => {
    const gateway = await startGateway({ bus, groups: ['SampleTools'], replicas: { transport: 2 } });
    const statuses = (key) =>
      Promise.all(
        gateway.urls.map(async (url) => (await postModern(`${url}/mcp`, 'tools/list', {}, { key })).status),
      );
    const all = (status) => gateway.urls.map(() => status);

    expect(await statuses(undefined)).toEqual(all(401));
    expect(await statuses('tb_guess')).toEqual(all(401));
    const { id, key } = (await gateway.api('POST', '/keys', { user: '민지', profile: 'all' })).body;
    expect(await statuses(key)).toEqual(all(200));
    expect((await gateway.api('POST', '/keys', { user: 'x', admin: true }, key)).status).toBe(403);
    expect(JSON.stringify((await gateway.api('GET', '/keys')).body) + gateway.logs).not.toContain(key);

    expect((await gateway.api('DELETE', `/keys/${id}`)).status).toBe(204);
    expect(await statuses(key)).toEqual(all(401));
    expect((await gateway.api('POST', '/keys', { profile: 'all' })).body.error.message).toContain(
      '"user" is required',
    );
    expect((await gateway.api('POST', '/keys', { user: 'x', profile: 'none' })).body.error.message).toContain(
      '"none"',
    );
  });
});

test('the nearest name is never one that the caller may not use, nor that of another tool', async () => {
  const gateway = await startGateway({
    groups: ['SampleTools'],
    config: { profiles: { clock: { allow: ['*_Time'] } } },
  });
  const key = await gateway.createKey('ana', 'clock');

  const { message } = await postModern(gateway.mcpUrl, 'tools/call', { name: 'SampleTools_Ecoh' }, { key });
  expect(message.error).toEqual({
    code: -32602,
    message: 'Unknown tool "SampleTools_Ecoh". List the tools to see those that you can use now.',
  });
});

test("a name is never corrected to another source's, and one that fits several names them all", async () => {
  const gateway = await startGateway({ servers: ['db2', 'db3'].map((name) => vaultServer({ name }).entry) });
  const advice = async (name) =>
    (await postModern(gateway.mcpUrl, 'tools/call', { name }, { key: gateway.key })).message.error.message;

  expect(await advice('db1_open')).not.toMatch(/db[23]/);
  expect(await advice('DB3_opne')).toMatch(/Did you mean "db3_open"\?$/);
  expect(await advice('open')).toMatch(/Did you mean "db[23]_open" or "db[23]_open"\?$/);
});

test('a message over 32 MiB is refused, before it is sent if its length says so', async () => {
  const { mcpUrl, key } = await startGateway();
  const authorization = `Bearer ${key}`;
  const refusal = { status: 413, text: expect.stringContaining('32 MiB') };
  expect(await headersOnly(mcpUrl, { authorization, 'content-length': 2 ** 25 + 1 })).toEqual(refusal);

  const body = new Blob([Buffer.alloc(2 ** 25 + 1, ' ')]).stream();
  const headers = { authorization, 'content-type': 'application/json', ...modernHeaders('tools/list') };
  const response = await fetch(mcpUrl, { method: 'POST', headers, body, duplex: 'half' });
  expect({ status: response.status, text: await response.text() }).toEqual(refusal);
});

test("other sites' pages are kept out, also with --anonymous, which never opens the admin API", async () => {
  const { url, mcpUrl } = await startGateway({
    args: ['--anonymous', '--allowed-hosts', 'tools.example.com'],
  });
  const statusWith = async (headers) => (await postModern(mcpUrl, 'tools/list', {}, { headers })).status;

  expect(await statusWith({})).toBe(200);
  expect(await statusWith({ origin: url })).toBe(200);
  expect(await statusWith({ origin: 'https://tools.example.com' })).toBe(200);
  for (const origin of ['https://evil.example', 'http://localhost.evil.example', 'null'])
    expect(await statusWith({ origin })).toBe(403);
  expect(await statusWith({ 'content-type': 'text/plain' })).toBe(415);
  expect(await headersOnly(mcpUrl, { host: 'evil.example' })).toEqual({
    status: 403,
    text: expect.stringContaining('--allowed-hosts'),
  });
  expect((await headersOnly(mcpUrl, { host: 'tools.example.com', 'content-length': 0 })).status).toBe(400);
  expect((await fetch(`${url}/api/servers`)).status).toBe(401);
});
