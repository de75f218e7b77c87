import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { tempFolder } from '@toolbus/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { accept, callTool, form, startWithProbes } from '../protocol/probes.ts';
import { textOf, toolNames } from '../support/clients.ts';
import { buses } from '../support/gateway.ts';
import { outsideFile } from './outside-tools.ts';

const probes = ['legacy-stdio', 'modern-http'];
const capabilities = { elicitation: {} };

async function expectToWork(client) {
  for (const probe of probes) {
    expect(await toolNames(client)).toContain(`${probe}_mirror`);
    expect(textOf(await callTool(client, `${probe}_mirror`, { text: '안녕' }))).toBe('안녕');
    const answered = await callTool(client, `${probe}_ask`, { tag: 'a', question: form('Word?') });
    expect(JSON.parse(textOf(answered)).answer).toEqual(accept('Word?'));
  }
  const { resources } = await client.listResources();
  expect(resources).toHaveLength(4);
  for (const { uri, name } of resources)
    expect((await client.readResource({ uri })).contents).toEqual([
      { uri, text: expect.stringContaining(`has ${name}`) },
    ]);
}

describe.each(buses)('on %s', (bus) => {
  test.each([
    { type: 'http', path: '/mcp', discovers: true, revision: '2026-07-28' },
    { type: 'http', path: '/mcp', discovers: false, revision: '2025-11-25' },
    { type: 'sse', path: '/sse', discovers: false, revision: '2025-11-25' },
  ])('@ai-sdk/mcp works over $path in $revision', async ({ type, path, discovers, revision }) => {
    const { createMCPClient, ElicitationRequestSchema } = await import(
      pathToFileURL(outsideFile('@ai-sdk/mcp/dist/index.js')).href
    );
    const gateway = await startWithProbes(bus, probes);
    const transport = { type, url: gateway.url + path, headers: { authorization: `Bearer ${gateway.key}` } };
    const client = await createMCPClient({ transport, capabilities, protocolVersionDiscovery: discovers });
    onTestFinished(() => client.close());
    client.onElicitationRequest(ElicitationRequestSchema, ({ params }) => accept(params.message));

    expect(client.initializeResult.protocolVersion).toBe(revision);
    await expectToWork(client);
  });

  test.each(['/mcp', '/sse'])('mcp-remote works over %s', async (path) => {
    const gateway = await startWithProbes(bus, probes);
    const args = [
      outsideFile('mcp-remote/dist/proxy.js'),
      gateway.url + path,
      '--header',
      `Authorization: Bearer ${gateway.key}`,
    ];
    const client = new Client({ name: 'test-client', version: '1.0.0' }, { capabilities });
    client.setRequestHandler(ElicitRequestSchema, ({ params }) => accept(params.message) as any);
    onTestFinished(() => client.close());
    const env = { MCP_REMOTE_CONFIG_DIR: tempFolder() };
    await client.connect(
      new StdioClientTransport({ command: process.execPath, args, env, stderr: 'ignore' }),
    );

    expect(client.getInstructions()).toContain('Instructions of legacy-stdio.');
    await expectToWork(client);
  });
});
