import { deferred } from '@toolbus/async';
import { ErrorCode, MiB } from '@toolbus/contracts';
import { expect, test } from 'vitest';
import { work } from './contracts.ts';
import { engines, seesReplicas } from './engines.ts';

const body = 'x'.repeat(MiB / 16);
const STEPS = 16 * 100;

test('of a 100 MiB flood of expendable updates, a window is sent, and the reply still comes', async () => {
  const { near, far } = await engines.nats();
  far.serve({ ...work, isExpendable: () => true }, (_, { update }) => {
    for (let step = 0; step < STEPS; step++) update({ step, body });
    return { by: 'far' };
  });
  await seesReplicas(near, 1);
  let received = 0;

  expect(await near.request(work, { token: 'a' }, { update: () => received++ })).toEqual({ by: 'far' });
  expect(received).toBe(16 * 4);
});

test('a flood of updates that cannot be dropped ends its call, and one that is read in time arrives whole', async () => {
  const { near, far } = await engines.nats();
  let read = deferred();
  far.serve(work, async ({ token }, { update }) => {
    for (let step = 1; step <= STEPS; step++) {
      update({ step, body });
      if (token === 'paced' && step % 16 === 0) await (read = deferred()).promise;
    }
    return { by: 'far' };
  });
  await seesReplicas(near, 1);
  await expect(near.request(work, { token: 'flood' })).rejects.toMatchObject({
    code: ErrorCode.OutcomeUnknown,
    message: expect.stringContaining('faster than'),
  });

  let received = 0;
  await near.request(work, { token: 'paced' }, { update: () => ++received % 16 === 0 && read.resolve() });
  expect(received).toBe(STEPS);
});
