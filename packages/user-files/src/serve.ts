import type { Service, ServiceDeps } from '@toolbus/bus';
import { deleteSavedFile, listSavedFiles, MiB, readSavedFile, saveJsonFile } from '@toolbus/contracts';
import type { UserFiles } from './user-files.ts';

const PIECE_BYTES = MiB / 4;
const SWEEP_MS = 3_600_000;

/** What a service with the volume does for the rest: it answers for files, and deletes those that expire. */
export function serveUserFiles({ bus, log }: Pick<ServiceDeps, 'bus' | 'log'>, files: UserFiles): Service {
  const sweep = (): void =>
    void files.sweep().catch((error: unknown) => log.warn({ err: error }, 'expired files were not deleted'));
  const timer = setInterval(sweep, SWEEP_MS);
  sweep();

  const intakes = [
    bus.serve(readSavedFile, async ({ user, path, offset }) => {
      const { size, mimeType, bytes } = await files.read(user, path, offset, PIECE_BYTES);
      return { size, mimeType, body: bytes.toString('base64') };
    }),
    bus.serve(listSavedFiles, async ({ user }) =>
      (await files.list(user)).map((file) => ({ ...file, savedAt: file.savedAt.toISOString() })),
    ),
    bus.serve(deleteSavedFile, async ({ user, path }) => {
      await files.delete(user, path);
      return {};
    }),
    bus.serve(saveJsonFile, async ({ user, stem, body }) => {
      const data = typeof body === 'string' ? body : body.toBuffer();
      const { path, size, mimeType } = await files.save(user, { stem, extension: 'json' }, data);
      return { path, size, mimeType };
    }),
  ];

  return {
    async stop() {
      clearInterval(timer);
      await Promise.all(intakes.map((intake) => intake.drain()));
    },
  };
}
