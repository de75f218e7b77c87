import { once } from 'node:events';
import { createServer, request as httpRequest } from 'node:http';
import { TestProcess } from '@toolbus/testing';
import { onTestFinished } from 'vitest';
import { eras, textOf } from '../support/clients.ts';
import { ADMIN_KEY, startGateway } from '../support/gateway.ts';
import { initialize, modernHeaders, modernMeta, post } from '../support/raw-http.ts';
import { fromRoot } from '../support/toolbus.ts';

/** Each is a source's name, and says its era and transport. A legacy one may end with its revision. */
export const PROBES = ['legacy-stdio', 'legacy-http', 'legacy-sse', 'modern-stdio', 'modern-http'];

async function probeEntry(name) {
  const [era, type] = name.split('-');
  const args = [fromRoot('tests/fixtures/protocol/probe.mjs'), era, type, name];
  if (type === 'stdio') return { name, type, command: process.execPath, args };
  const [url] = await new TestProcess(process.execPath, args).printed(/http:\S+\/(?=\n)/);
  return { name, type, url };
}

/** A gateway with these probes as its servers. `entry` is added to each. */
export async function startWithProbes(bus, names = PROBES, { entry, ...options }: any = {}) {
  const entries = await Promise.all(names.map(probeEntry));
  return startGateway({ bus, servers: entries.map((each) => ({ ...each, ...entry })), ...options });
}

/** Sends each request to the next of these gateways, and returns its own URL. `delay` may hold a request back. */
export async function takingTurns(urls, delay = (_request, _response): unknown => undefined) {
  let turn = 0;
  async function forward(request, response) {
    await delay(request, response);
    const { method, headers } = request;
    const onward = httpRequest(
      urls[turn++ % urls.length] + request.url,
      { method, headers, agent: false },
      (reply) => {
        response
          .writeHead(reply.statusCode ?? 502, { ...reply.headers, connection: 'keep-alive' })
          .flushHeaders();
        reply.on('error', () => response.destroy()).pipe(response);
      },
    );
    request.pipe(onward).on('error', () => response.destroy());
    response.on('close', () => onward.destroy());
  }
  const server = createServer((request, response) => void forward(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as any).port}`;
}

export const callTool = (client, name, args = {}) => client.callTool({ name, arguments: args });

export const journalOf = async (client, probe) =>
  JSON.parse(textOf(await callTool(client, `${probe}_journal`)));

export const form = (message) => ({
  method: 'elicitation/create',
  params: { message, requestedSchema: { type: 'object', properties: { word: { type: 'string' } } } },
});

export const accept = (word) => ({ action: 'accept', content: { word } });

/** A client of either era with no SDK in between. */
export async function wireClient(url, era, { key = ADMIN_KEY, capabilities = {}, revision }: any = {}) {
  const session = era === 'legacy' ? await initialize(url, { key, capabilities, revision }) : undefined;

  function prepare(method, params: any = {}, id: unknown = 1) {
    const _meta = session ? params._meta : { ...modernMeta(capabilities), ...params._meta };
    return {
      body: JSON.stringify({ jsonrpc: '2.0', id, method, params: { ...params, _meta } }),
      headers: {
        authorization: `Bearer ${key}`,
        'content-type': 'application/json',
        accept: 'application/json, text/event-stream',
        ...(session ?? modernHeaders(method, params.name ?? params.uri)),
      },
    };
  }

  /** `edit` changes the text, for what JSON.stringify cannot write. */
  function request(method, params?, { id, signal, edit = (text) => text, headers: more }: any = {}) {
    const { body, headers } = prepare(method, params, id);
    return post(url, edit(body), { headers: { ...headers, ...more }, signal });
  }

  const callRaw = (name, args = {}, rest = {}, options?) =>
    request('tools/call', { name, arguments: args, ...rest }, options);

  return {
    session,
    prepare,
    request,
    callRaw,
    callTool: async (params) => (await request('tools/call', params)).message.result,
    send: (body) => post(url, body, { key, headers: session }),
  };
}

/** A wire client of each era, with each of these probes. */
export async function pairsAt(url, probes = PROBES, options?) {
  const clients = await Promise.all(eras.map((era) => wireClient(url, era, options)));
  return eras.flatMap((era, index) =>
    probes.map((probe) => ({ era, client: clients[index], probe, label: `${era} to ${probe}` })),
  );
}

/** The text and headers that reached a probe's `echo`. */
export const received = ({ message }) => JSON.parse(textOf(message.result));

/** Arguments that make a probe's `reply` return this. */
export const replying = (result) => ({ member: `"result":${JSON.stringify(result)}` });

/** From its next start, the gateway's clock is this far ahead. */
export function setClockAhead(gateway, ms) {
  const code = `const { now } = Date; Date.now = () => now() + ${ms};`;
  gateway.options.env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(code)}` };
}
