import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nkeys } from '@nats-io/transport-node';
import { startNats, tempFolder } from '@toolbus/testing';
import { expect, test } from 'vitest';
import { openNatsBus } from '../src/nats/index.ts';
import { notes } from './contracts.ts';
import { closing, log } from './engines.ts';

function file(text) {
  const path = join(tempFolder(), 'file');
  writeFileSync(path, text);
  return path;
}

/** "stored" if it can connect and write, else why not. */
const attempt = (options) =>
  openNatsBus({ log, ...options })
    .then((bus) =>
      closing(bus)
        .store(notes)
        .change('note', () => ({ text: 'stored', count: 0 })),
    )
    .then(
      ({ text }) => text,
      ({ message }) => message,
    );

const encoded = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
const seedOf = (pair) => Buffer.from(pair.getSeed()).toString();

function jwt(issuer, subject, nats) {
  const claims = { iss: issuer.getPublicKey(), sub: subject.getPublicKey(), nats: { version: 2, ...nats } };
  const signed = `${encoded({ typ: 'JWT', alg: 'ed25519-nkey' })}.${encoded(claims)}`;
  return `${signed}.${Buffer.from(issuer.sign(Buffer.from(signed))).toString('base64url')}`;
}

test('a credentials file may hold a password, a token or an NKey seed', async () => {
  const user = nkeys.createUser();
  for (const [flags, text] of [
    [['--user', 'bus', '--pass', 'p:ss word'], '\uFEFFbus:p:ss word\r\n'],
    [['--auth', 'a-token'], 'a-token\n'],
    [['-c', file(`authorization { users: [{ nkey: ${user.getPublicKey()} }] }`)], seedOf(user)],
  ] as const) {
    const { url } = await startNats(...flags);
    expect(await attempt({ url, credentialsFile: file(text) })).toBe('stored');
    expect(await attempt({ url, credentialsFile: file('bus:wrong') })).toMatch(
      /Authorization.*--nats-credentials/,
    );
  }
});

test('a credentials file may be a .creds file', async () => {
  const [operator, system, account, user] = [
    nkeys.createOperator(),
    nkeys.createAccount(),
    nkeys.createAccount(),
    nkeys.createUser(),
  ];
  const unlimited = { subs: -1, data: -1, payload: -1 };
  const limits = { ...unlimited, conn: -1, disk_storage: -1, mem_storage: -1, streams: -1, consumer: -1 };
  const config = {
    operator: jwt(operator, operator, { type: 'operator' }),
    system_account: system.getPublicKey(),
    resolver: 'MEMORY',
    resolver_preload: {
      [system.getPublicKey()]: jwt(operator, system, { type: 'account' }),
      [account.getPublicKey()]: jwt(operator, account, { type: 'account', limits }),
    },
  };
  const lines = Object.entries(config).map(([key, value]) => `${key}: ${JSON.stringify(value, null, 2)}\n`);
  const { url } = await startNats('-c', file(lines.join('')));
  const creds = Object.entries({
    'NATS USER JWT': jwt(account, user, { type: 'user', ...unlimited }),
    'USER NKEY SEED': seedOf(user),
  })
    .map(([name, text]) => `-----BEGIN ${name}-----\n${text}\n------END ${name}------\n`)
    .join('\n');

  for (const text of [creds, creds.replaceAll('\n', '\r\n')])
    expect(await attempt({ url, credentialsFile: file(text) })).toBe('stored');
});

test('TLS checks both sides, and is never dropped', async () => {
  const [certFile, keyFile] = [file(''), file('')];
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost';
  execFileSync('openssl', [...request.split(' '), '-out', certFile, '-keyout', keyFile], { stdio: 'ignore' });
  const secure = await startNats(
    '--tlsverify',
    '--tlscert',
    certFile,
    '--tlskey',
    keyFile,
    '--tlscacert',
    certFile,
  );
  const url = secure.url.replace('nats://127.0.0.1', 'tls://localhost');

  expect(await attempt({ url, tls: { caFile: certFile, certFile, keyFile } })).toBe('stored');
  expect(await attempt({ url, tls: { certFile, keyFile } })).toMatch(/self.signed.*--nats-ca/);
  expect(await attempt({ url, tls: { caFile: certFile } })).toMatch(/could not be reached/);
  expect(await attempt({ url: (await startNats()).url.replace('nats:', 'tls:') })).toMatch(
    /that the server has TLS/,
  );
});

test('a setting that cannot work is named', async () => {
  const { url } = await startNats();
  for (const [options, expected] of [
    [{ url: 'http://localhost' }, /--nats must be addresses/],
    [{ url: `${url},` }, /--nats must be addresses/],
    [{ url, credentialsFile: join(tempFolder(), 'absent') }, /--nats-credentials cannot be read/],
    [{ url, credentialsFile: file('two\nlines') }, /holds no NATS credentials/],
    [{ url, tls: { certFile: file('text') } }, /--nats-cert and --nats-key go together/],
    [{ url, replicas: 3 }, /not in a cluster/],
  ] as const)
    expect(await attempt(options)).toMatch(expected);
});
