import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startNats, tempFolder, TestProcess } from '@toolbus/testing';
import { buildSync } from 'esbuild';
import { pino } from 'pino';
import { expect, onTestFinished } from 'vitest';
import { openEmbeddedBus } from '../src/embedded/index.ts';
import { openNatsBus } from '../src/nats/index.ts';
import { work } from './contracts.ts';

export const log = pino({ level: 'silent' });

export function closing(bus) {
  onTestFinished(() => bus.close());
  return bus;
}

export const joinNats = async ({ url }) => closing(await openNatsBus({ url, log }));

/** Two ends of a bus, and a way to come back to its stored state. Embedded, both ends are the one process. */
export const engines = {
  async embedded() {
    const dataDir = tempFolder();
    const bus = closing(await openEmbeddedBus({ dataDir, log }));
    const reopen = () => bus.close().then(async () => closing(await openEmbeddedBus({ dataDir, log })));
    return { near: bus, far: bus, reopen };
  },

  async nats() {
    const server = await startNats();
    const [near, far] = [await joinNats(server), await joinNats(server)];
    async function reopen() {
      await Promise.all([near.close(), far.close()]);
      await server.stop();
      await server.start();
      return joinNats(server);
    }
    return { near, far, reopen };
  },
};

export const seesReplicas = (bus, count) => expect.poll(() => bus.replicas(work).length).toBe(count);

export async function startReplicaProcess({ url }) {
  const outfile = join(tempFolder(), 'replica.mjs');
  buildSync({
    entryPoints: [fileURLToPath(new URL('replica.ts', import.meta.url))],
    bundle: true,
    platform: 'node',
    format: 'esm',
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
    outfile,
  });
  const child = new TestProcess(process.execPath, [outfile, url]);
  return Object.assign(child, { replica: (await child.printed(/replica (\w+)/))[1] });
}
