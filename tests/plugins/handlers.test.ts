import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ElicitRequestSchema, LoggingMessageNotificationSchema } from '@modelcontextprotocol/sdk/types.js';
import { describe, expect, test } from 'vitest';
import { textOf } from '../support/clients.ts';
import { buses } from '../support/gateway.ts';
import { initialize, post } from '../support/raw-http.ts';
import { startWithGroups, writeGroup } from './groups.ts';

describe.each(buses)('on %s', (bus) => {
  test('a group that misbehaves harms no other, its caller hears why, and it comes back', async () => {
    const { gateway, call } = await startWithGroups({ bus }, (fresh) => {
      writeGroup(fresh, 'Calm', { Count: '() => ++count' }, { preamble: 'let count = 0;' });
      writeGroup(fresh, 'Wild', {
        Ping: '() => "pong"',
        Throw: '() => { throw new Error("no such note"); }',
        Stray: '() => new Promise(() => setTimeout(() => { throw new Error("stray"); }))',
        Exit: '() => process.exit(7)',
        Print: `() => { process.stdout.write('{"jsonrpc":"2.0","id":1,"result":{}}\\nhalf a line'); return "printed"; }`,
        Heap: '() => { for (const all = []; ; ) all.push(new Array(1e6).fill(0.5)); }',
        Buffers:
          '() => { for (const all = []; ; ) if (all.length < 64) all.push(Buffer.alloc(2 ** 24, 1)); }',
        Thread:
          '() => new Promise((resolve) => new (process.getBuiltinModule("worker_threads").Worker)("", { eval: true }).on("exit", () => resolve("ran")))',
        User: '() => typeof process.getBuiltinModule("os").userInfo().username',
        Page: '() => ({ content: [], page: 1 })',
        Cycle: '() => { const a = {}; a.a = a; return a; }',
      });
      writeGroup(fresh, 'Stuck', { Ping: '() => "pong"', Spin: '() => { for (;;); }' });
      return ['Calm', { name: 'Wild', memoryMb: 64 }, { name: 'Stuck', timeouts: { callSeconds: 1 } }];
    });
    await gateway.connected('Calm', 'Wild', 'Stuck');
    let count = 0;

    for (const [tool, cause] of Object.entries({
      Wild_Throw: /^no such note$/,
      Wild_Print: /^printed$/,
      Wild_Cycle: /circular/,
      Wild_Stray: /"Wild".*an error that nothing caught/,
      Wild_Exit: /"Wild".*exited with code 7/,
      Wild_Heap: /"Wild".*ran out of memory at 64 MB/,
      Wild_Buffers: /"Wild".*ran out of memory at 64 MB/,
      Wild_Thread: /^ran$/,
      Wild_User: /^string$/,
      Wild_Page: /"page":1/,
      Stuck_Spin: /"Stuck" timed out.*1 s/,
    })) {
      const [answer, calm] = await Promise.all([call(tool), call('Calm_Count')]);
      expect(answer).toMatch(cause);
      expect(calm).toBe(String(++count));
      await expect.poll(() => call(tool.replace(/_.*/, '_Ping'))).toBe('pong');
    }
  });

  test('a handler gets its caller, settings, secrets, log, progress, signal and questions', async () => {
    const { gateway } = await startWithGroups(
      { bus, env: { NOTES_TOKEN: 'from-the-environment' } },
      (fresh) => {
        writeGroup(
          fresh,
          'Notes',
          {
            Who: '(_, { caller, settings, secrets }) => { console.error(secrets.literal); return { caller, settings, secrets }; }',
            Talk: '(_, { log, progress }) => { log.debug("unwanted"); log.warn("careful"); progress(1, 2, "half"); return new Promise((r) => setTimeout(r, 50, "done")); }',
            Hang: '(_, { signal, progress }) => new Promise(() => { signal.onabort = () => aborted++; progress(0); })',
            Aborted: '() => aborted',
            Ask: 'async (_, { ask, caller }) => `${caller}: ${(await ask("Title?", { type: "object", properties: { title: { type: "string" } } })).content.title}`',
          },
          { preamble: 'let aborted = 0;' },
        );
        return [
          {
            name: 'Notes',
            settings: { shelf: 3 },
            secrets: { token: '${NOTES_TOKEN}', literal: 'planted-secret' },
          },
        ];
      },
    );
    await gateway.connected('Notes');
    const connectAs = async (user, era) => {
      const prepare = (client) =>
        client.setRequestHandler(era === 'legacy' ? ElicitRequestSchema : 'elicitation/create', () => ({
          action: 'accept',
          content: { title: `by ${user}` },
        }));
      return gateway.connect({
        era,
        key: await gateway.createKey(user),
        capabilities: { elicitation: {} },
        prepare,
      });
    };
    const [ana, ben] = [await connectAs('ana', 'legacy'), await connectAs('ben', 'modern')];

    expect(JSON.parse(textOf(await ana.callTool({ name: 'Notes_Who' })))).toEqual({
      caller: 'ana',
      settings: { shelf: 3 },
      secrets: { token: 'from-the-environment', literal: 'planted-secret' },
    });
    await expect.poll(async () => (await gateway.status('Notes')).stderr).toEqual(['********']);
    const stored = readdirSync(gateway.dataDir, { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    );
    for (const { parentPath, name } of stored)
      expect(readFileSync(join(parentPath, name), 'utf8')).not.toContain('planted-secret');

    const heard: unknown[] = [];
    ana.setNotificationHandler(LoggingMessageNotificationSchema, ({ params }) => void heard.push(params));
    await ana.callTool({ name: 'Notes_Talk' }, undefined, { onprogress: (progress) => heard.push(progress) });
    expect(heard).toEqual([
      { level: 'warning', data: 'careful' },
      { progress: 1, total: 2, message: 'half' },
    ]);

    const controller = new AbortController();
    await expect(
      ana.callTool({ name: 'Notes_Hang' }, undefined, {
        signal: controller.signal,
        onprogress: () => controller.abort(),
      }),
    ).rejects.toThrow(/abort/i);
    await expect.poll(async () => textOf(await ana.callTool({ name: 'Notes_Aborted' }))).toBe('1');

    const answers = await Promise.all([ana, ben].map((client) => client.callTool({ name: 'Notes_Ask' })));
    expect(answers.map(textOf)).toEqual(['ana: by ana', 'ben: by ben']);
    expect(await (await gateway.connect()).callTool({ name: 'Notes_Ask' })).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining('"elicitation"') }],
    });
  });
});

test('arguments are checked before the handler runs, and results after it', async () => {
  const inputSchema = {
    type: 'object',
    properties: {
      title: { type: 'string' },
      size: { enum: ['s', 'm'], default: 'm' },
      tags: { type: 'array', items: { type: 'string' } },
    },
    required: ['title'],
    additionalProperties: false,
  };
  const outputSchema = { type: 'object', properties: { runs: { type: 'integer' } }, required: ['runs'] };
  const { gateway, client, call } = await startWithGroups({}, (fresh) => {
    const tools = [
      { name: 'Add', inputSchema, outputSchema },
      { name: 'Lie', outputSchema },
      { name: 'Whole' },
    ];
    const handlers = {
      Add: '({ size }) => ({ runs: ++runs, size })',
      Lie: '() => ({ runs: "many" })',
      Whole: '() => ({ content: [{ type: "text", text: "as is" }], isError: true })',
    };
    writeGroup(fresh, 'Notes', handlers, { tools, preamble: 'let runs = 0;' });
    return ['Notes'];
  });
  await gateway.connected('Notes');
  const wrong = { name: 'Notes_Add', arguments: { size: 'xl', tags: ['a', 5], colour: 'red' } };

  const refusal = await client.callTool(wrong);
  expect(refusal.isError).toBe(true);
  expect(textOf(refusal)).toMatch(/^Invalid parameters/);
  for (const fault of [
    'Missing required parameter: title',
    'Unknown parameter: colour',
    'size must be',
    'tags.1 must be string',
  ])
    expect(textOf(refusal)).toContain(fault);
  const { key, mcpUrl } = gateway;
  const older = await post(
    mcpUrl,
    { jsonrpc: '2.0', id: 1, method: 'tools/call', params: wrong },
    { key, headers: await initialize(mcpUrl, { key, revision: '2025-06-18' }) },
  );
  expect(older.message.error).toEqual({ code: -32602, message: textOf(refusal) });

  expect((await client.callTool({ name: 'Notes_Add', arguments: { title: 'a' } })).structuredContent).toEqual(
    { runs: 1, size: 'm' },
  );
  expect(await call('Notes_Lie')).toMatch(/does not fit its outputSchema.*runs must be integer/);
  expect(await client.callTool({ name: 'Notes_Whole' })).toEqual({
    content: [{ type: 'text', text: 'as is' }],
    isError: true,
  });
});
