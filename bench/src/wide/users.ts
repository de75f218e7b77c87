import { strictEqual } from 'node:assert/strict';
import { z } from 'zod';
import { residentMiB } from '../processes.ts';
import { addServer } from './catalogs.ts';
import { modernClient } from './client.ts';
import type { Scale } from './figures.ts';
import { type Address, callApi, withHeaders } from './http.ts';
import { echo } from './operations.ts';
import { sample } from './samples.ts';
import { type Stand, timeOnce } from './stand.ts';
import { Streams } from './streams.ts';

const KEYS: Scale = { sizes: [1, 100, 1000], label: '1, 100, 1,000 keys' };
const STREAMS: Scale = { sizes: [50, 500, 5000], label: '50, 500, 5,000 streams' };
const SOURCE = 'shared';
const OPENED_AT_ONCE = 50;

const Keys = z.array(z.object({ user: z.string() }));
const value = sample('Korean', 1000);

/** Returns an address for each user that it made. */
async function timeKeys(stand: Stand): Promise<Address[]> {
  const users: Address[] = [];
  async function addUser(): Promise<() => void> {
    const user = `사용자-${users.length}`;
    const Created = z.object({ user: z.literal(user), key: z.string() });
    const { key } = await callApi(stand.admin, 'POST', '/keys', Created, { user, profile: 'all' });
    return () => void users.push(withHeaders(stand.admin, { authorization: `Bearer ${key}` }));
  }

  for (const count of KEYS.sizes) {
    const samples: number[] = [];
    while (users.length < count) samples.push(await timeOnce(addUser));
    stand.record('Make a key, admin API', KEYS, count, ...samples);
    // The first admin has a key too.
    await stand.time('List keys, admin API', KEYS, count, async () => {
      const keys = await callApi(stand.admin, 'GET', '/keys', Keys);
      return () => strictEqual(keys.length, count + 1);
    });
    await stand.time('toolbus keys list', KEYS, count, async () => {
      const printed = await stand.cli(['keys', 'list']);
      return () => strictEqual(printed.match(/사용자-/g)?.length, count);
    });
    const calls = users.map((user) => echo(modernClient(user), `${SOURCE}_echo`, value));
    let turn = 0;
    await stand.timeWarm('Call, with each key in turn', KEYS, count, () => inTurn(calls, turn++)());
  }
  return users;
}

function inTurn<Item>(items: readonly Item[], turn: number): Item {
  const item = items[turn % items.length];
  if (item === undefined) throw new Error('There is nothing to take turns.');
  return item;
}

async function timeStreams(stand: Stand, users: readonly Address[]): Promise<void> {
  using streams = new Streams();
  for (const count of STREAMS.sizes) {
    while (streams.size < count) {
      const { size } = streams;
      await Promise.all(
        Array.from({ length: OPENED_AT_ONCE }, (_, n) => streams.open(inTurn(users, size + n))),
      );
    }
    stand.record('MiB resident', STREAMS, count, residentMiB(stand.started.processes));
    await stand.timeWarm('Call', STREAMS, count, echo(stand.client, `${SOURCE}_echo`, value));
    await stand.time('Add a tool, until all hear', STREAMS, count, streams.change(stand.client, SOURCE));
  }
}

export async function timeUsers(stand: Stand): Promise<void> {
  await addServer(stand, SOURCE, '--tools=1000');
  await timeStreams(stand, await timeKeys(stand));
}
