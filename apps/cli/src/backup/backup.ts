import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import { ErrorCode, messageOf, ToolbusError } from '@toolbus/contracts';
import writeFileAtomic from 'write-file-atomic';
import type { BackupOptions } from '../commands/backup.ts';
import { DataFolder } from '../data-folder.ts';
import { report } from '../output.ts';
import { ARCHIVE_START, countRecords, encodeArchive } from './archive.ts';
import { fingerprintOf, readState, withBus } from './stored-state.ts';

export async function backup(file: string, options: BackupOptions): Promise<void> {
  const folder = new DataFolder(options.dataDir);
  const state = await withBus(options, { readOnly: true }, readState);
  if (fingerprintOf(state) === undefined) {
    const where = options.nats === undefined ? `in ${folder.path}` : 'on that NATS server';
    throw new ToolbusError(
      ErrorCode.NotFound,
      `No gateway has stored anything ${where}. Check --data-dir and --nats.`,
    );
  }

  const secret = process.env.TOOLBUS_SECRET === undefined ? folder.pathOf('secret') : 'TOOLBUS_SECRET';
  const reminder = `Restoring it needs the gateway's secret, which is not in it. Keep ${secret} too, apart from it.`;
  if (file === '-') {
    process.stdout.write(encodeArchive(state));
    return console.error(reminder);
  }
  const existing = await text(createReadStream(file, { end: ARCHIVE_START.length - 1 })).catch(() => '');
  if (!ARCHIVE_START.startsWith(existing))
    throw new ToolbusError(ErrorCode.Conflict, `${file} exists and is not a backup. Pick another name.`);
  await writeFileAtomic(file, encodeArchive(state), { mode: 0o600 }).catch((error: unknown) => {
    throw new ToolbusError(ErrorCode.Invalid, `${file} cannot be written (${messageOf(error)}).`);
  });
  const records = countRecords(state);
  report(options, { file, records }, [`Wrote ${records} records to ${file}.`, reminder]);
}
