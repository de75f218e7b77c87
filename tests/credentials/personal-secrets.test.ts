import { hash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { startRemote } from '../servers/fixtures/remote-server.ts';
import { add, call, reaches } from '../servers/support.ts';
import { toolNames } from '../support/clients.ts';
import { buses, startGateway } from '../support/gateway.ts';
import { signIn, tokenServer } from './support.ts';

const setToken = (user, server, value) => user.api('PUT', `/credentials/${server}/secrets/TOKEN`, { value });

const homesOf = (gateway) => readdirSync(join(gateway.dataDir, 'homes'));

describe.each(buses)('on %s', (bus) => {
  test("each user's process gets their own secret, as it was typed", async () => {
    const servers = ['exits', 'empty', 'lists'].map((kind) => tokenServer(kind, kind));
    const gateway = await startGateway({ bus, servers, wait: false, env: { HOST_SECRET: 'of-the-host' } });
    const [alice, bob] = await Promise.all(['alice', 'bob'].map((name) => signIn(gateway, name)));
    const unconnected = ['empty_toolbus_connect', 'exits_toolbus_connect', 'lists_digest'];
    await expect.poll(() => toolNames(bob.client)).toEqual(unconnected);
    await reaches(gateway, 'exits', 'needs-auth');

    const value = '${HOST_SECRET} $(id) ${userFiles}';
    for (const { name } of servers) {
      expect(await call(alice.client, `${name}_digest`)).toContain(
        `needs your own TOKEN. To set it, open ${gateway.url}/connect?server=${name}`,
      );
      expect((await setToken(alice, name, value)).body).toEqual({
        name,
        secrets: [{ name: 'TOKEN', optional: false, isSet: true }],
      });
      expect(await call(alice.client, `${name}_digest`)).toBe(hash('sha256', value));
    }
    expect(await toolNames(alice.client)).toEqual(['empty_digest', 'exits_digest', 'lists_digest']);
    expect(await toolNames(bob.client)).toEqual(unconnected);

    const env = { TOOLBUS_KEY: bob.key };
    for (const token of ['of-bob', 'of-bob-again']) {
      expect(
        (await gateway.cli(['servers', 'set-secret', 'lists', 'TOKEN'], { env, input: `${token}\r\n` })).code,
      ).toBe(0);
      expect(await call(bob.client, 'lists_digest')).toBe(hash('sha256', token));
    }
    expect((await gateway.cli(['servers', 'clear-secret', 'lists', 'TOKEN'], { env })).code).toBe(0);
    expect(await call(bob.client, 'lists_digest')).toContain('needs your own TOKEN');
    expect(await call(alice.client, 'lists_digest')).toBe(hash('sha256', value));
  });

  test('a secret outlasts other edits, and goes with its command, arguments, slot or entry', async () => {
    const gateway = await startGateway({ bus });
    const entry = tokenServer('notes', 'exits');
    await add(gateway, entry);
    const alice = await signIn(gateway, 'alice');
    const patch = async (change) =>
      expect((await gateway.api('PATCH', '/servers/notes', change)).status).toBe(200);
    const isSet = async () => (await alice.stateOf('notes')).secrets[0].isSet;
    const invited = () => expect.poll(() => toolNames(alice.client)).toEqual(['notes_toolbus_connect']);

    await invited();
    await setToken(alice, 'notes', 'of-alice');
    for (const change of [{ env: { OTHER: '1' } }, { enabled: false }, { enabled: true }])
      await patch(change);
    expect(await isSet()).toBe(true);
    await expect.poll(() => toolNames(alice.client)).toEqual(['notes_digest']);

    for (const change of [
      { args: [...entry.args, 'more'] },
      { command: 'node' },
      { personalSecrets: ['OTHER'] },
    ]) {
      await setToken(alice, 'notes', 'of-alice');
      expect(await isSet()).toBe(true);
      await patch(change);
      await patch(entry);
      expect(await isSet()).toBe(false);
      await invited();
    }

    await setToken(alice, 'notes', 'of-alice');
    expect(homesOf(gateway)).toHaveLength(1);
    await gateway.api('DELETE', '/servers/notes');
    await expect.poll(() => homesOf(gateway)).toEqual([]);
    await add(gateway, entry);
    expect(await isSet()).toBe(false);
  });

  test('an edit of the file while the gateway is down discards secrets and homes too', async () => {
    const [kept, moved, removed] = ['kept', 'moved', 'removed'].map((name) => tokenServer(name, 'lists'));
    const gateway = await startGateway({ bus, servers: [kept, moved, removed] });
    const alice = await signIn(gateway, 'alice');
    await Promise.all([kept, moved].map(({ name }) => setToken(alice, name, 'of-alice')));
    await gateway.stop();
    gateway.writeConfig({ mcpServers: [kept, tokenServer('moved', 'empty')] });
    await gateway.start();
    await expect.poll(() => homesOf(gateway)).toHaveLength(2);
    await expect.poll(() => toolNames(alice.client)).toEqual(['kept_digest', 'moved_toolbus_connect']);
    expect((await alice.api('GET', '/credentials')).body.map(({ secrets }) => secrets[0].isSet)).toEqual([
      true,
      false,
    ]);
  });
});

test('a secret fills only a declared header, and cannot add another', async () => {
  const gateway = await startGateway();
  const alice = await signIn(gateway, 'alice');
  for (const kind of ['http', 'sse', 'modern']) {
    const remote = await startRemote(kind);
    remote.token = '${HOME}';
    await add(gateway, {
      name: kind,
      url: remote.url,
      headers: { authorization: 'Bearer of-the-team' },
      personalSecrets: ['Authorization'],
    });
    await expect.poll(() => toolNames(alice.client)).toContain(`${kind}_toolbus_connect`);
    const set = (slot, value) => alice.api('PUT', `/credentials/${kind}/secrets/${slot}`, { value });
    expect((await set('Authorization', 'Bearer wrong')).body.errorMessage).toContain(
      'did not accept the Authorization',
    );
    expect((await set('authorization', 'Bearer ${HOME}')).body.errorMessage).toBeUndefined();

    expect((await set('X-Admin', 'yes')).body.error.message).toContain(
      'takes only these personal secrets: Authorization',
    );
    for (const value of ['a\r\nX-Admin: yes', 'a\nb', 'a\0b', 'é', ' ', 'x'.repeat(20_000), 7])
      expect((await set('Authorization', value)).status).toBe(400);
    expect(await call(alice.client, `${kind}_greet`)).toBe(`hello over ${kind}`);
  }

  const { body } = await gateway.api(
    'POST',
    '/servers',
    tokenServer('shared', 'lists', { instances: 'single' }),
  );
  expect(body.error.message).toContain('"personalSecrets" needs "instances" to be "per-user"');
});
