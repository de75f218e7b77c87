import type { Service, ServiceDeps } from '@toolbus/bus';
import { MiB, readSavedFile } from '@toolbus/contracts';
import type { UserFiles } from './user-files.ts';

const PIECE_BYTES = MiB / 4;
const SWEEP_MS = 3_600_000;

/** What a service with the volume does for the rest: it answers downloads, and deletes expired files. */
export function serveUserFiles({ bus, log }: Pick<ServiceDeps, 'bus' | 'log'>, files: UserFiles): Service {
  const sweep = (): void =>
    void files.sweep().catch((error: unknown) => log.warn({ err: error }, 'expired files were not deleted'));
  const timer = setInterval(sweep, SWEEP_MS);
  sweep();

  const intake = bus.serve(readSavedFile, async ({ user, path, offset }) => {
    const { size, mimeType, bytes } = await files.read(user, path, offset, PIECE_BYTES);
    return { size, mimeType, body: bytes.toString('base64') };
  });

  return {
    async stop() {
      clearInterval(timer);
      await intake.drain();
    },
  };
}
