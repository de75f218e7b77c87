import { expect, test } from 'vitest';
import { add, call, failureOf, watchEvents } from '../servers/support.ts';
import { toolNames } from '../support/clients.ts';
import { buses, startGateway } from '../support/gateway.ts';
import { startOAuthServer } from './fixtures/oauth-server.ts';
import { signIn, storedBytes, tokenServer } from './support.ts';

const CLIENT_SECRET = 'marker-in-a-client-secret';
const IN_ENV = 'marker-in-a-personal-variable';
const IN_HEADER = 'marker-in-a-personal-header';

test.each(buses)(
  'no token, client secret or personal secret is in a log, reply, event or file, on %s',
  async (bus) => {
    const gateway = await startGateway({ bus, args: ['--log-level', 'debug'] });
    const server = await startOAuthServer({
      registration: false,
      clients: [
        {
          client_id: 'given',
          client_secret: CLIENT_SECRET,
          redirect_uris: [`${gateway.url}/oauth/callback`],
          grant_types: ['authorization_code', 'refresh_token'],
        },
      ],
    });
    const events = await watchEvents(gateway);
    const [alice, admin] = await Promise.all(['alice', 'admin'].map((name) => signIn(gateway, name)));
    const oauth = { clientId: 'given', clientSecret: CLIENT_SECRET };
    await admin.api('POST', '/servers', {
      name: 'crm',
      url: server.url,
      oauth,
      personalSecrets: [{ name: 'X-Key', optional: true }],
    });
    await add(gateway, tokenServer('notes', 'exits'));
    await expect.poll(() => toolNames(alice.client)).toHaveLength(2);
    await expect.poll(() => gateway.status('crm')).toMatchObject({ status: 'needs-auth' });
    // The mask that an admin is shown keeps the secret when it is sent back.
    await admin.api('PATCH', '/servers/crm', { oauth: (await admin.api('GET', '/servers/crm')).body.oauth });

    const errors: string[] = [];
    for (const user of [alice, admin]) {
      const { body } = await user.api('PUT', '/credentials/notes/secrets/TOKEN', {
        value: `wrong-${IN_ENV}`,
      });
      expect(body.errorMessage).toContain('the token ******** is not valid');
      await user.api('PUT', '/credentials/notes/secrets/TOKEN', { value: IN_ENV });
      await user.api('PUT', '/credentials/crm/secrets/X-Key', { value: `${IN_HEADER}\nmore` });
      await user.api('PUT', '/credentials/crm/secrets/X-Key', { value: IN_HEADER });
      await user.logIn();
    }
    await admin.logIn('team', '/servers/crm/login');
    server.revokeAccessTokens();
    expect(await call(alice.client, 'crm_whoami')).toBe('alice');
    expect(server.seen.some(({ headers }) => headers['x-key'] === IN_HEADER)).toBe(true);

    // An authorization server that quotes what it was sent.
    server.revokeAccessTokens();
    server.beforeToken = async (request, response) =>
      response
        .writeHead(500)
        .end(`${CLIENT_SECRET} ${request.headers.authorization} ${await request.toArray()}`);
    errors.push(await failureOf(alice.client.callTool({ name: 'crm_whoami' })));
    expect(errors[0]).toContain('could not be refreshed');
    expect((await alice.api('POST', '/logins', await alice.authorize())).status).toBe(400);

    await expect
      .poll(async () => (await gateway.status('notes')).own.stderr)
      .toEqual(['starting with ********']);
    for (const path of ['/status', '/servers', '/export', '/credentials', '/audit'])
      expect((await admin.api('GET', path)).status).toBe(200);
    const told = JSON.stringify([alice.replies, admin.replies, errors, events.all()]);
    await gateway.stop();

    expect(server.secrets.length).toBeGreaterThanOrEqual(8);
    const places = { told, logs: gateway.logs, stored: storedBytes(gateway) };
    expect(places.stored).toContain('X-Key');
    const markers = [CLIENT_SECRET, btoa(`given:${CLIENT_SECRET}`), IN_ENV, IN_HEADER, ...server.secrets];
    for (const [place, text] of Object.entries(places))
      expect(
        markers.filter((marker) => text.includes(marker)),
        place,
      ).toEqual([]);
  },
);
