import { MiB } from '@toolbus/contracts';
import { startNatsCluster } from '@toolbus/testing';
import { expect, test } from 'vitest';
import { openNatsBus } from '../src/nats/index.ts';
import { notes } from './contracts.ts';
import { closing, joinNats, log } from './engines.ts';

test('on a cluster, state gains its replicas, no change is lost or doubled, and it outlives its leader', async () => {
  const { url, members } = await startNatsCluster();
  const first = closing(await openNatsBus({ url, log, replicas: 1 }));
  await first.store(notes).change('old', () => ({ text: 'kept', count: 0 }));
  await first.close();

  const buses = await Promise.all(members.map(() => joinNats({ url })));
  const mirrors = await Promise.all(buses.map((bus) => bus.store(notes).mirror()));
  const count = (bus) =>
    bus.store(notes).change('counter', (note) => ({ text: '', count: (note?.count ?? 0) + 1 }));
  const large = 'x'.repeat(2 * MiB);
  await buses[0].store(notes).change('large', () => ({ text: large, count: 0 }));
  await Promise.all(buses.flatMap((bus) => Array.from({ length: 10 }, () => count(bus))));

  const report: any = await members[0].monitor('jsz?streams=1');
  const { cluster } = report.account_details[0].stream_detail.find(({ name }) => name === 'KV_toolbus-notes');
  await members[Number(cluster.leader.slice(1))].stop();
  await count(buses[0]);

  for (const { values } of mirrors) {
    await expect.poll(() => values.get('counter')?.count).toBe(31);
    expect([values.get('old').text, values.get('large').text === large]).toEqual(['kept', true]);
  }
});
