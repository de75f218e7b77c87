import { forgetPeaks, peakMiB } from '../processes.ts';
import { addServer, removeServer, TOOLS } from './catalogs.ts';
import type { Scale } from './figures.ts';
import { checked, echo, list } from './operations.ts';
import { BYTES } from './payloads.ts';
import { sample } from './samples.ts';
import type { Stand } from './stand.ts';

/** Memory that is freed may stay resident, so the stand must be new, and the sizes go up. */
async function recordPeaks(
  stand: Stand,
  what: string,
  scale: Scale,
  work: (size: number) => Promise<void>,
): Promise<void> {
  if (process.platform !== 'linux') return;
  forgetPeaks(stand.started.processes);
  const before = peakMiB(stand.started.processes);
  for (const size of scale.sizes) {
    await work(size);
    stand.record(`MiB more at the peak, ${what}`, scale, size, peakMiB(stand.started.processes) - before);
  }
}

export const weighPayloads = (stand: Stand): Promise<void> =>
  recordPeaks(stand, 'one call', BYTES, (bytes) =>
    checked(echo(stand.client, 'local_echo', sample('Korean', bytes))),
  );

export const weighCatalogs = (stand: Stand): Promise<void> =>
  recordPeaks(stand, 'add a server and list', TOOLS, async (count) => {
    const name = `tools${count}`;
    await addServer(stand, name, `--tools=${count}`);
    await checked(list(stand.client, 'tools', `${name}_`, count));
    await removeServer(stand, name);
  });
