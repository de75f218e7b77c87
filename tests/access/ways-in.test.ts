import { describe, expect, test } from 'vitest';
import { buses, startGateway } from '../support/gateway.ts';
import { initialize, post, postModern } from '../support/raw-http.ts';
import { auditOf, NO_SECRETS, openListen, vaultServer } from './support.ts';

const argument = { name: 'id', value: '' };
const completing = (ref) => (client) => client.complete({ ref, argument });

/** Each method, for the item that `word` names: "open", "secret", or "absent", which does not exist. */
const requests = (prefix, word) => ({
  tool: (client) => client.callTool({ name: prefix + word }),
  prompt: (client) => client.getPrompt({ name: prefix + word }),
  'prompt completion': completing({ type: 'ref/prompt', name: prefix + word }),
  resource: (client) => client.readResource({ uri: `vault://${word}/a` }),
  'templated resource': (client) => client.readResource({ uri: `vault://${word}/unlisted` }),
  'template completion': completing({ type: 'ref/resource', uri: `vault://${word}/{id}` }),
});

const answerOf = (request, word) =>
  request.then(
    () => 'answered',
    ({ code, message }) => `${code} ${message.replace(word, 'NAME')}`,
  );

describe.each(buses)('on %s', (bus) => {
  test('no way in reaches a forbidden tool, prompt or resource', { timeout: 120_000 }, async () => {
    const vault = vaultServer();
    // The profile is the list of what is allowed, so that an unknown URI is refused at every endpoint too.
    const narrow = {
      allow: ['vault_open', 'vault_secret', 'vault://open/*', 'vault://secret/*'],
      deny: NO_SECRETS.deny,
    };
    const gateway = await startGateway({ bus, servers: [vault.entry], config: { profiles: { narrow } } });
    const key = await gateway.createKey('ana', 'narrow');

    const endpoints = [
      { base: '', key, prefix: 'vault_' },
      { base: '/servers/vault', key, prefix: '' },
      { base: '/profiles/all', key, prefix: 'vault_' },
      { base: '/profiles/narrow', key: gateway.key, prefix: 'vault_' },
    ];
    const ways = endpoints.flatMap((endpoint) => [
      { ...endpoint, era: 'legacy', path: `${endpoint.base}/mcp` },
      { ...endpoint, era: 'modern', path: `${endpoint.base}/mcp` },
      { ...endpoint, era: 'legacy', path: `${endpoint.base}/sse` },
      ...(endpoint.base
        ? []
        : ['legacy', 'modern'].map((era) => ({ ...endpoint, era, path: '/mcp', via: 'shim' }))),
    ]);

    for (const { prefix, base: _, ...way } of ways) {
      const client = await gateway.connect(way);
      const lists = [
        client.listTools(),
        client.listPrompts(),
        client.listResources(),
        client.listResourceTemplates(),
      ];
      for (const list of await Promise.all(lists)) {
        expect(JSON.stringify(list)).toContain('open');
        expect(JSON.stringify(list)).not.toContain('secret');
      }
      const methods = (word) => ({
        ...requests(prefix, word),
        ...(way.era === 'legacy' && {
          subscription: () => client.subscribeResource({ uri: `vault://${word}/a` }),
        }),
      });
      for (const method of Object.keys(methods(''))) {
        const answers = [];
        for (const word of ['open', 'secret', 'absent'])
          answers.push(await answerOf(methods(word)[method](client), word));
        const [open, secret, absent] = answers;
        expect([open, secret], `${way.era} ${way.path} ${method}`).toEqual(['answered', absent]);
        expect(secret).not.toBe('answered');
      }
      await client.close();
    }

    for (const { base, key: holder, prefix } of endpoints) {
      const url = `${gateway.url}${base}/mcp`;
      const listen = await openListen(url, holder, {
        resourceSubscriptions: ['vault://open/a', 'vault://secret/a'],
      });
      await expect.poll(() => listen.text).toContain('"resourceSubscriptions":["vault://open/a"]');

      const headers = await initialize(url, { key: holder, revision: '2025-03-26' });
      const batch = ['open', 'secret'].map((id) => ({
        jsonrpc: '2.0',
        id,
        method: 'tools/call',
        params: { name: prefix + id },
      }));
      const { message } = await post(url, batch, { key: holder, headers });
      expect(message.map(({ id, error }) => [id, error?.code]).toSorted()).toEqual([
        ['open', undefined],
        ['secret', -32602],
      ]);

      for (const uri of [
        'toolbus://vault/vault://secret/a',
        'vault://open/../secret/a',
        'vault://open/%2e%2e/secret/a',
      ])
        expect((await postModern(url, 'resources/read', { uri }, { key: holder })).message).toHaveProperty(
          'error',
        );
    }

    expect(vault.received().filter((line) => /secret|absent/.test(line))).toEqual([]);
    expect(new Set(vault.received().map((line) => line.split(' ')[0]))).toEqual(
      new Set([
        'tools/call',
        'prompts/get',
        'completion/complete',
        'resources/read',
        'resources/subscribe',
        'resources/unsubscribe',
      ]),
    );
  });

  test('a repeat with requestState is checked afresh, and only an admin learns why it was refused', async () => {
    const vault = vaultServer({ instances: 'per-user' });
    const gateway = await startGateway({ bus, servers: [vault.entry] });
    await gateway.api('PUT', '/profiles/team', NO_SECRETS);
    const key = await gateway.createKey('ana', 'team');
    const call = async (params) =>
      (await postModern(gateway.mcpUrl, 'tools/call', params, { key, capabilities: { elicitation: {} } }))
        .message;

    const { requestState, inputRequests } = (await call({ name: 'vault_ask' })).result;
    const repeat = {
      requestState,
      inputResponses: { [Object.keys(inputRequests)[0]]: { action: 'decline' } },
    };
    expect((await call({ name: 'vault_secret', ...repeat })).error.message).toContain('Unknown tool');
    await gateway.api('PUT', '/profiles/team', { allow: ['vault_open'] });
    expect((await call({ name: 'vault_ask', ...repeat })).error.message).toContain('Unknown tool');
    await call({ name: 'vault_absent' });
    expect(vault.received()).toEqual(['tools/call ask']);

    const reasons = async (reader) =>
      (await auditOf(gateway, 'user=ana&outcome=refused', reader)).map(
        ({ target, outcome, source, detail }) => [target, outcome, source, detail],
      );
    await expect
      .poll(() => reasons(gateway.key))
      .toEqual([
        ['vault_absent', 'unknown', undefined, undefined],
        ['vault_ask', 'forbidden', 'vault', 'not allowed by profile "team"'],
        ['vault_secret', 'forbidden', 'vault', 'denied by profile "team"'],
      ]);
    expect(await reasons(key)).toEqual(
      ['vault_absent', 'vault_ask', 'vault_secret'].map((name) => [name, 'unknown', undefined, undefined]),
    );
    expect(await auditOf(gateway, 'outcome=forbidden', key)).toEqual([]);
    expect(await auditOf(gateway, 'user=admin', key)).toEqual([]);
  });
});
