// A replica in a process of its own, so that a test can freeze or kill it.
import { aborted } from '@toolbus/async';
import { MiB } from '@toolbus/contracts';
import { pino } from 'pino';
import { openNatsBus } from '../src/nats/index.ts';
import { work } from './contracts.ts';

function freeze() {
  console.log('freezing');
  process.kill(process.pid, 'SIGSTOP');
}

const bus = await openNatsBus({ url: process.argv[2], log: pino({ level: 'silent' }) });
bus.serve(work, async ({ token }, { signal }) => {
  console.log(`ran ${token}`);
  if (token.startsWith('hang')) await aborted(signal).then(() => console.log(`aborted ${token}`));
  if (token === 'large, then freeze') {
    setImmediate(() => setImmediate(freeze));
    return { by: bus.replica, body: 'x'.repeat(20 * MiB) };
  }
  return { by: bus.replica };
});
console.log(`replica ${bus.replica}`);
