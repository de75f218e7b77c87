import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '@toolbus/testing';
import { describe, expect, test } from 'vitest';
import { form, startWithProbes } from '../protocol/probes.ts';
import { textOf, toolNames } from '../support/clients.ts';
import { buses, startGateway } from '../support/gateway.ts';
import { filesystemServer } from '../support/npm-servers.ts';
import { bytesOf, run, say, use } from './support.ts';

const PROBE = 'legacy-stdio';
const CODER = { allow: ['*'], codeMode: true };

async function startCoder(bus, codeLimits = {}, limits = {}) {
  const profiles = { coder: { ...CODER, codeLimits }, hasty: { ...CODER, codeLimits: { seconds: 3 } } };
  const gateway = await startWithProbes(bus, [PROBE], {
    entry: { prefix: '' },
    config: { profiles, limits },
  });
  const client = await gateway.connect({ path: '/profiles/coder/mcp', capabilities: { elicitation: {} } });
  return { gateway, client, journal: async () => JSON.parse(await say(client, 'journal')) };
}

describe.each(buses)('on %s', (bus) => {
  test('a script that totals 50 files sends back under 1% of what 50 calls do, from one slot', async () => {
    const folder = tempFolder();
    const paths = Array.from({ length: 50 }, (_, n) => join(folder, `${n}.csv`));
    for (const [n, path] of paths.entries()) writeFileSync(path, `a widget,${n}\n`.repeat(40));
    const config = { profiles: { coder: CODER }, limits: { concurrentCalls: 1 } };
    const gateway = await startGateway({ bus, servers: [filesystemServer(folder)], config });
    const client = await gateway.connect({ path: '/profiles/coder/mcp' });
    expect(await toolNames(client)).toEqual(
      expect.arrayContaining(['run_code', 'describe_tool', 'filesystem_read_text_file']),
    );

    let direct = 0;
    for (const path of paths) direct += bytesOf(await use(client, 'filesystem_read_text_file', { path }));
    const code = `
      const files = await Promise.all(${JSON.stringify(paths)}.map((path) => tools.filesystem_read_text_file({ path })));
      const rows = files.flatMap(({ content }) => content.trim().split('\\n'));
      return rows.reduce((total, row) => total + Number(row.split(',')[1]), 0);`;
    const result = await use(client, 'run_code', { code });
    expect(textOf(result)).toBe(String(40 * 25 * 49));
    expect(bytesOf(result)).toBeLessThan(direct / 100);
  });

  test('an endless loop and a memory hog end with their cause, and other calls are answered meanwhile', async () => {
    const { gateway, client, journal } = await startCoder(bus, { seconds: 600 });
    const giveUp = new AbortController();
    const code = 'tools.hold({ tag: "loop" }); for (;;);';
    const looping = use(client, 'run_code', { code }, { signal: giveUp.signal }).catch(() => 'cancelled');
    await expect.poll(journal).toContain('began loop');
    for (let n = 0; n < 50; n++) expect(await say(client, 'mirror', { text: `${n}` })).toBe(`${n}`);
    giveUp.abort();
    expect(await looping).toBe('cancelled');
    await expect.poll(journal).toContain('cancelled loop');

    const hasty = await gateway.connect({ path: '/profiles/hasty/mcp' });
    const [timedOut, ...hogs] = await Promise.all([
      use(hasty, 'run_code', { code: 'for (;;) await 0;' }),
      run(
        client,
        'console.log("so far"); const all = []; for (;;) try { all.push("x".repeat(1e6)); } catch {}',
      ),
      run(client, 'const all = []; for (;;) all.push({ all });'),
    ]);
    expect(timedOut.isError).toBe(true);
    expect(textOf(timedOut)).toContain('did not end within its 3 s');
    for (const text of hogs) expect(text).toContain('ran out of its 64 MiB of memory');
    expect(hogs[0]).toContain('Log:\nso far');
  });

  test("a script's progress rises, and a question fails it clearly and frees the server", async () => {
    const { client, journal } = await startCoder(bus);
    const seen: any[] = [];
    const giveUp = new AbortController();
    const onprogress = (report) => seen.push(report) === 3 && giveUp.abort();
    const code = 'await tools.progress({ steps: 2, everyMs: 50 }); await tools.hold({ tag: "last" });';
    await expect(use(client, 'run_code', { code }, { onprogress, signal: giveUp.signal })).rejects.toThrow(
      /abort/i,
    );
    expect(seen.map(({ progress, message }) => `${progress} ${message}`)).toEqual([
      '1 progress',
      '2 progress',
      '3 hold: last',
    ]);

    expect(
      await run(client, `await tools.ask(${JSON.stringify({ tag: 'q', question: form('Sure?') })})`),
    ).toContain(
      'ask failed: It asks the client a question, which a script cannot pass on. Call it directly.',
    );
    await expect.poll(journal).toContain('cancelled q');
  });
});

test('what a script gets, and what it is told of its mistakes', { timeout: 180_000 }, async () => {
  const { client } = await startCoder('embedded', { calls: 12 });
  const reply = (result) => `await tools.reply({ member: ${JSON.stringify(`"result":${result}`)} })`;
  const big = '12345678901234567891';
  const cases: [string, string | RegExp][] = [
    [
      'return [typeof process, typeof require, typeof fetch, typeof std, typeof os].join()',
      /^(undefined,?){5}$/,
    ],
    ['await import("node:fs")', /could not load module/],
    ['globalThis.left = 1; return await tools.mirror({ text: "한\\0😀" })', '한\0😀'],
    ['return typeof left', /^undefined$/],
    [
      'console.log("n", 1, { a: [2n] }); return new Map([["k", new Set([1])]])',
      '{"k":[1]}\nLog:\nn 1 {"a":[2]}',
    ],
    [
      `const { id, s } = ${reply(`{"content":[],"structuredContent":{"id":${big},"s":"\\"${big}"}}`)};
       return [typeof id, s, JSON.parse(await tools.echo({ id })).text.includes('"id":${big}'), id]`,
      `["bigint","\\"${big}",true,${big}]`,
    ],
    [
      `return ${reply('{"content":[{"type":"image","data":"AA==","mimeType":"image/png"}]}')}`,
      '[{"type":"image"',
    ],
    [
      `\n${reply('{"content":[{"type":"text","text":"no luck"}],"isError":true}')}`,
      'reply failed: no luck (line 2)',
    ],
    ['try { await tools.miror() } catch (error) { return error.message }', 'Did you mean "mirror"?'],
    ['await tools.run_code({ code: "return 1" })', 'run_code does not nest'],
    ['await tools.mirror("text")', 'takes one object of arguments'],
    ['return [tools.mirror({ text: "a" })]', 'Is an "await" missing?'],
    ['tools.nothing(); return 1', /^Nothing awaited or caught.*\n.*nothing failed[^]*ended with: 1/],
    [
      'tools.nothing(); await tools.mirror({ text: "a" }); await tools.mirror({ text: "b" }); return 1',
      /nothing failed/,
    ],
    [
      'async function main() { (await tools.mirror({ text: "a" })).no.such }\nmain()',
      /^Nothing awaited.*\nTypeError.*\(line 1\)/,
    ],
    [
      '["a"].forEach(async (text) => JSON.parse(await tools.mirror({ text }))); return "done"',
      /^Nothing awaited.*\nSyntaxError/,
    ],
    ['["a"].forEach(async () => tools.nothing()); return "done"', /nothing failed/],
    ['tools.mirror({ text: "a" }).then((text) => text.no.such); return 1', /^Nothing awaited.*\nTypeError/],
    ['try { await Promise.all([tools.no(), tools.nor()]) } catch { return "caught" }', /^caught$/],
    [
      'try { await (async () => ({ a: await tools.no() }))() } catch ({ message }) { return "caught" }',
      /^caught$/,
    ],
    [
      'return (await Promise.allSettled([tools.no(), (async () => { throw 1 })()])).map((r) => r.status)',
      /^\["rejected","rejected"\]$/,
    ],
    ['return await tools.no().finally(() => {}).catch(() => "handled")', /^handled$/],
    ['const f = async () => async () => 4; console.table([1]); return (await f())()', /^4\nLog:\n\[1\]$/],
    [
      'let n = 0; for (let i = 0; i < 12; i++) n += (await tools.mirror({ text: "x".repeat(6e6) })).length; return n',
      /^72000000$/,
    ],
    ['```js\r\nreturn 7\r\n```\n', /^7$/],
    ['1 + 1', 'returned nothing'],
    ['\n\nconst = 1', /SyntaxError.*\(line 3\)/],
    ['throw { code: 7 }', 'It threw {"code":7}'],
    ['const a = {}; a.a = a; return a', /circular/],
    ['const f = () => f() + 1; f()', /stack overflow/],
    ['await new Promise(() => {})', 'nothing will settle'],
    ['for (;;) await tools.journal()', /more than its 12 tool calls.*\n.*not undone: 12/],
    ['for (let n = 0; n < 1e5; n++) console.log(n); return 1', /limit of 16384 characters\.$/],
    ['return "x".repeat(9e6)', 'returned more than 8 MiB'],
  ];
  for (const [code, expected] of cases) expect.soft(await run(client, code), code).toMatch(expected);
});

test("inner calls count against the rate, and one user's scripts cannot take every thread", async () => {
  const { gateway, client, journal } = await startCoder('embedded');
  const holding = [1, 2, 3, 4].map((n) => run(client, `return tools.hold({ tag: "${n}" })`));
  await expect.poll(journal).toHaveLength(4);
  await expect(run(client, 'return 5')).rejects.toThrow(/You have 4 scripts running/);
  expect(
    await run(
      await gateway.connect({ key: await gateway.createKey('bo'), path: '/profiles/coder/mcp' }),
      'return 5',
    ),
  ).toBe('5');
  await use(client, 'release');
  expect(await Promise.all(holding)).toEqual(['1', '2', '3', '4']);

  const limited = await startCoder('embedded', { calls: 1000 }, { callsPerMinute: 60 });
  expect(await run(limited.client, 'for (;;) await tools.journal()')).toContain('limits.callsPerMinute');
});
