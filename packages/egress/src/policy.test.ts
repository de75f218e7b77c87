import { isIP } from 'node:net';
import { expect, test } from 'vitest';
import { createEgressPolicy, reachOf } from './policy.ts';

// Pure functions only: nothing here makes a connection or asks DNS.
test.each([
  ['public', ['93.184.216.34', '2606:2800:220:1::1', '::ffff:93.184.216.34']],
  [
    'private',
    [
      '10.1.2.3',
      '172.16.0.1',
      '192.168.1.1',
      '100.64.0.1',
      '224.0.0.1',
      '255.255.255.255',
      'fd00::1',
      '64:ff9b::7f00:1',
      '2002:7f00:1::',
      '::7f00:1',
    ],
  ],
  [
    'this-machine',
    ['127.0.0.1', '127.9.9.9', '0.0.0.0', '169.254.1.1', '::1', '::', 'fe80::1', '::ffff:127.0.0.1'],
  ],
])('addresses that are %s', (reach, addresses) => {
  expect(addresses.filter((address) => reachOf(address) !== reach)).toEqual([]);
});

const records = {
  localhost: ['127.0.0.1'],
  'site.test': ['93.184.216.34'],
  'wiki.corp.test': ['10.0.0.5'],
  'trap.corp.test': ['127.0.0.1'],
  'mixed.test': ['10.0.0.5', '93.184.216.34'],
};

function addressesUnder(rules, asked: string[] = []) {
  const resolve = async (host) => (
    asked.push(host),
    (records[host] ?? [host]).map((address) => ({ address, family: isIP(address) }))
  );
  const policy = createEgressPolicy({ allowPublic: false, setting: 'the.setting', ...rules }, resolve);
  return (host, port = 443) =>
    policy(host, port).then(
      (targets) => targets.map(({ address }) => address).join(),
      (error) => error.message,
    );
}

const refused = expect.stringContaining('the.setting');

test('with public addresses allowed, no spelling or name leads inside', async () => {
  const reach = addressesUnder({ allowHosts: ['127.0.0.1:3000'], allowPublic: true });
  expect(await reach('site.test')).toBe('93.184.216.34');
  expect(await reach('mixed.test')).toBe('93.184.216.34');
  for (const host of [
    '127.0.0.1',
    '2130706433',
    '0x7f.1',
    'localhost',
    'LOCALHOST.',
    '[::1]',
    'wiki.corp.test',
  ])
    expect(await reach(host), host).toEqual(refused);
  for (const host of ['127.0.0.1', 'localhost']) expect(await reach(host, 3000)).toBe('127.0.0.1');
});

test('with a list, only what is on it is reached or even looked up', async () => {
  const asked: string[] = [];
  const reach = addressesUnder({ allowHosts: ['*.corp.test', 'Site.test:443'] }, asked);
  expect(await reach('site.test')).toBe('93.184.216.34');
  expect(await reach('wiki.corp.test')).toBe('10.0.0.5');
  for (const [host, port] of [['site.test', 80], ['trap.corp.test'], ['evilcorp.test'], ['10.0.0.5']])
    expect(await reach(host, port)).toEqual(refused);
  expect(asked).toEqual(['site.test', 'wiki.corp.test', 'trap.corp.test']);
});
