import { readdirSync } from 'node:fs';
import { tempFolder } from '@toolbus/testing';
import { expect, test } from 'vitest';
import { sampler } from '../console/sampler.ts';
import { buses, startGateway } from '../support/gateway.ts';
import { everythingServer } from '../support/npm-servers.ts';
import { spawnToolbus } from '../support/toolbus.ts';
import { inTerminal } from './terminal.ts';

const envOf = (gateway) => ({ TOOLBUS_URL: gateway.url, TOOLBUS_KEY: gateway.key });

test('tools lists, searches and describes, for a pipe and for a terminal', async () => {
  const gateway = await startGateway({ servers: [sampler] });
  const { stdout } = await gateway.cli(['tools']);
  expect(stdout.trim().split('\n')).toHaveLength(4);
  expect(stdout).toContain('sampler_mirror\tReturns its arguments');
  expect(stdout).not.toContain('\u001B');
  expect(JSON.parse((await gateway.cli(['tools', 'ARRIVED', '--json'])).stdout)).toMatchObject([
    { name: 'sampler_mirror' },
  ]);
  expect((await gateway.cli(['tools', 'sampler_mirror'])).stdout).toMatch(/colour +red \| green/);
  expect(await gateway.cli(['tools', 'nothing-like-it'])).toMatchObject({ code: 1, stdout: '' });

  const [coloured, plain] = [{}, { NO_COLOR: '1' }].map((env) =>
    inTerminal(['tools'], { ...envOf(gateway), ...env }),
  );
  await Promise.all([coloured.exited, plain.exited]);
  expect(coloured.stdout).toContain('\u001B[36msampler_mirror');
  expect(plain.stdout).toContain('sampler_mirror');
  expect(plain.stdout).not.toContain('\u001B');

  const unread = spawnToolbus(['tools'], { env: envOf(gateway) });
  unread.child.stdout.destroy();
  expect([await unread.exited, unread.stderr]).toEqual([0, '']);
});

test('under a profile that hides tools behind search, people still get them all, and its own tools too', async () => {
  const profiles = { lean: { allow: ['*'], deny: ['*_fail'], discovery: 'search', codeMode: true } };
  const gateway = await startGateway({ servers: [sampler], config: { profiles } });
  const env = { TOOLBUS_KEY: await gateway.createKey('ana', 'lean') };
  const { stdout } = await gateway.cli(['tools'], { env });
  expect(stdout.match(/^\w+/gm)?.toSorted()).toEqual(['sampler_ask', 'sampler_markup', 'sampler_mirror']);
  expect((await gateway.cli(['call', 'run_code', 'code=return 6 * 7'], { env })).stdout).toContain('42');
});

test.each(buses)(
  'call types its arguments, and says by its exit code what went wrong, on %s',
  async (bus) => {
    const gateway = await startGateway({ bus, servers: [sampler] });
    const call = (line, options?) => gateway.cli(['call', ...line.split(' ')], options);
    const folder = tempFolder();
    const [typed, piped, failed, mistyped, misnamed, unknown, unasked] = await Promise.all([
      call('sampler_mirror text=007=x id=9007199254740993 loud=no tags=a tags=b'),
      call('sampler_mirror --args - id=2 --json', { input: '\uFEFF{\r\n"text": "a", "id": 1}\r\n' }),
      call('sampler_fail'),
      call('sampler_mirror id=x'),
      call('sampler_mirror txet=a'),
      call('sampler_miror'),
      call('sampler_ask'),
      call(`sampler_markup --save ${folder}`),
    ]);
    expect(typed).toEqual({
      code: 0,
      stdout: '{"text":"007=x","id":9007199254740993,"loud":false,"tags":["a","b"]}\n',
      stderr: '',
    });
    expect(JSON.parse(piped.stdout).content[0].text).toBe('{"text":"a","id":2}');
    expect(failed).toEqual({ code: 4, stdout: '', stderr: 'It broke.\n' });
    expect(mistyped).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('"id" must be a whole number'),
    });
    expect(misnamed).toMatchObject({ code: 1, stderr: expect.stringContaining('It takes text, id') });
    expect(unknown).toMatchObject({ code: 1, stderr: expect.stringContaining('sampler_mirror') });
    expect(unasked.stderr).toContain('1/2 Asking');
    expect(unasked.stdout + unasked.stderr).toContain('elicitation');
    expect(
      readdirSync(folder)
        .map((name) => name.split('.')[1])
        .toSorted(),
    ).toEqual(['png', 'svg']);

    await gateway.stop();
    expect((await call('sampler_fail')).code).toBe(3);
  },
);

test("in a terminal, call shows progress, asks the tool's question, and lets no result control the screen", async () => {
  const gateway = await startGateway({ servers: [sampler, everythingServer] });
  const terminal = inTerminal(['call', 'sampler_ask'], envOf(gateway));
  for (const [prompt, reply] of [
    [/How old\?.*Answer it/s, ''],
    [/age \(integer\)/, 'old'],
    [/must be a whole number.*age \(integer\)/s, '41'],
  ] as const) {
    await terminal.printed(prompt);
    terminal.child.stdin.write(`${reply}\r`);
  }
  expect(await terminal.exited).toBe(0);
  expect(terminal.stdout).toMatch(/█+░+ 1\/2 Asking/);
  expect(terminal.stdout).toContain('{"action":"accept","content":{"age":41}}');

  const dismissed = inTerminal(['call', 'sampler_ask'], envOf(gateway));
  await dismissed.printed(/Answer it/);
  dismissed.child.stdin.write('\u0003');
  await dismissed.printed(/"action":"cancel"/);

  const slow = inTerminal(
    ['call', 'everything_trigger-long-running-operation', 'duration=600', 'steps=6000'],
    envOf(gateway),
  );
  await slow.printed(/1\/6000/);
  slow.child.stdin.write('\u0003');
  await expect
    .poll(async () => (await gateway.api('GET', '/audit?outcome=cancelled')).body.records)
    .toHaveLength(1);

  const markup = inTerminal(['call', 'sampler_markup'], envOf(gateway));
  await markup.exited;
  expect(markup.stdout).toContain('bold</b>');
  expect(markup.stdout).not.toContain('\u001B[2J');
});

test('call takes arguments as large as a message may be', async () => {
  const gateway = await startGateway({ servers: [sampler] });
  const input = JSON.stringify({ text: '가'.repeat(6_000_000) });
  const { code, stdout } = await gateway.cli(['call', 'sampler_mirror', '--args', '-'], { input });
  expect([code, stdout.includes(input)]).toEqual([0, true]);
});
