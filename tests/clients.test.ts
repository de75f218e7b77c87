import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '@toolbus/testing';
import { expect, test } from 'vitest';
import { connectOverStdio, eras, textOf, toolNames } from './support/clients.ts';
import { buses, startGateway } from './support/gateway.ts';
import { everythingServer, filesystemServer } from './support/npm-servers.ts';

const ways = [
  ...eras.flatMap((era) => ['http', 'shim'].map((via) => ({ era, via }))),
  { era: 'legacy', path: '/sse' },
];

test.each(buses)('both SDK clients use plugins and npm servers, by every way in, on %s', async (bus) => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'note.txt'), '안녕, Toolbus');
  const gateway = await startGateway({
    bus,
    groups: ['SampleTools'],
    servers: [everythingServer, filesystemServer(folder)],
  });

  for (const way of ways) {
    const client = await gateway.connect(way);
    const call = async (name, args) => textOf(await client.callTool({ name, arguments: args }));
    const label = JSON.stringify(way);

    expect(await toolNames(client), label).toEqual(
      expect.arrayContaining(['SampleTools_Echo', 'everything_get-sum', 'filesystem_read_text_file']),
    );
    expect(await call('SampleTools_Echo', { message: 'hello' }), label).toBe('hello');
    expect(await call('everything_get-sum', { a: 20, b: 22 }), label).toContain('42');
    expect(await call('filesystem_read_text_file', { path: join(folder, 'note.txt') }), label).toBe(
      '안녕, Toolbus',
    );

    const { resources } = await client.listResources();
    for (const { uri } of resources)
      expect((await client.readResource({ uri })).contents[0].uri, label).toBe(uri);
    expect((await client.readResource({ uri: 'sample://time-zones' })).contents[0].text, label).toContain(
      'Asia/Seoul',
    );

    const { prompts } = await client.listPrompts();
    expect(
      prompts.map(({ name }) => name),
      label,
    ).toEqual(expect.arrayContaining(['SampleTools_Summarize', 'everything_simple-prompt']));
    const prompt = await client.getPrompt({
      name: 'SampleTools_Summarize',
      arguments: { text: 'A long story.' },
    });
    expect(prompt.messages[0].content.text, label).toContain('A long story.');
    await client.close();
  }
});

test.each(eras)(
  'serve --stdio has its servers listed from the first request, for a %s client',
  async (era) => {
    const folder = tempFolder();
    writeFileSync(join(folder, 'toolbus.json'), JSON.stringify({ mcpServers: [filesystemServer(folder)] }));
    const client = await connectOverStdio(['serve', '--stdio', '--data-dir', join(folder, 'data')], {
      era,
      cwd: folder,
    });

    expect(await toolNames(client)).toEqual(
      expect.arrayContaining(['SampleTools_Echo', 'filesystem_list_directory']),
    );
    expect(textOf(await client.callTool({ name: 'SampleTools_Echo', arguments: { message: 'hi' } }))).toBe(
      'hi',
    );
  },
);

test('the sample tools give right answers', async () => {
  const client = await (await startGateway({ groups: ['SampleTools'] })).connect();
  const call = (name, args) => client.callTool({ name: `SampleTools_${name}`, arguments: args });

  expect(
    (await call('Time', { instant: '2026-12-31T18:30:00Z', timeZone: 'Asia/Seoul' })).structuredContent,
  ).toEqual({
    local: '2027-01-01T03:30:00+09:00',
    weekday: 'Friday',
    utc: '2026-12-31T18:30:00.000Z',
  });
  expect((await call('Time', { instant: '2026-01-01T00:00:00Z' })).structuredContent.local).toBe(
    '2026-01-01T00:00:00+00:00',
  );
  expect(await call('Time', { timeZone: 'Mars/Olympus' })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining('Mars/Olympus') }],
  });
  expect(textOf(await call('Hash', { text: 'abc' }))).toBe(
    'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad',
  );
  expect(new Set(textOf(await call('Uuid', { count: 3 })).split('\n')).size).toBe(3);
});
