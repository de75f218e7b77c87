// A replica in a process of its own, so that a test can freeze or kill it.
import { aborted } from '@toolbus/async';
import { pino } from 'pino';
import { openNatsBus } from '../src/nats/index.ts';
import { work } from './contracts.ts';

const bus = await openNatsBus({ url: process.argv[2], log: pino({ level: 'silent' }) });
bus.serve(work, async ({ token }, { signal }) => {
  console.log(`ran ${token}`);
  if (token.startsWith('hang')) await aborted(signal).then(() => console.log(`aborted ${token}`));
  return { by: bus.replica };
});
console.log(`replica ${bus.replica}`);
